package faulttest

import (
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
)

func TestMain(m *testing.M) {
	defer launch.RemoveBinary()
	m.Run()
}

// prepare gives a server that is not started yet, and is killed when the test ends.
func prepare(t *testing.T, data string) *launch.Server {
	t.Helper()
	server := launch.Prepare(t, "--no-rate-limits")
	server.Data = data
	return server
}

func start(t *testing.T) *launch.Server {
	t.Helper()
	server := prepare(t, t.TempDir())
	must(t, server.Start())
	return server
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

package faulttest

import (
	"os"
	"sync"
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
)

var binaryFolder string

var binary = sync.OnceValues(func() (string, error) { return launch.Build(binaryFolder) })

func TestMain(m *testing.M) {
	var err error
	if binaryFolder, err = os.MkdirTemp("", "banmen-faults"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(binaryFolder)
	m.Run()
}

// prepare gives a server that is not started yet, and is killed when the test ends.
func prepare(t *testing.T, data string) *launch.Server {
	t.Helper()
	if testing.Short() {
		t.Skip("runs the real binary")
	}
	path, err := binary()
	must(t, err)
	server := &launch.Server{Binary: path, Data: data, Args: []string{"--no-rate-limits"}, Env: []string{"LC_ALL=C"}}
	t.Cleanup(server.Kill)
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

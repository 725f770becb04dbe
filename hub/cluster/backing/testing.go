package backing

import (
	"errors"
	"os"
	"sync"
	"testing"
)

// Need gives a server that has been started. If it is not installed the test is skipped, or under CI=true fails.
func Need[Server any](t testing.TB, start func() (Server, error)) Server {
	t.Helper()
	if testing.Short() && os.Getenv("CI") != "true" {
		t.Skip("runs PostgreSQL or NATS")
	}
	server, err := start()
	if errors.Is(err, ErrMissing) && os.Getenv("CI") != "true" {
		t.Skipf("this test needs PostgreSQL and nats-server, and %v", err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return server
}

// The tests of a package that stop neither server share them, so its TestMain ends with RemoveShared.
var (
	sharedPostgres = shared(func() (Postgres, error) { return StartPostgres("fsync=off", "max_connections=500") })
	sharedNATS     = shared(StartNATS)

	removals sync.Map
)

func shared[Server interface{ Remove() }](start func() (Server, error)) func() (Server, error) {
	return sync.OnceValues(func() (Server, error) {
		server, err := start()
		if err == nil {
			removals.Store(server, server.Remove)
		}
		return server, err
	})
}

// Database is the address of an empty database, made with any options of CREATE DATABASE.
func Database(t testing.TB, options ...string) string {
	t.Helper()
	url, err := Need(t, sharedPostgres).NewDatabase(options...)
	if err != nil {
		t.Fatal(err)
	}
	return url
}

// Bus is the address of NATS.
func Bus(t testing.TB) string {
	t.Helper()
	return Need(t, sharedNATS).URL()
}

// RemoveShared cleans up after Database and Bus.
func RemoveShared() {
	for _, remove := range removals.Range {
		remove.(func())()
	}
}

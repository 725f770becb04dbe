// Package webtest runs the whole site in a test's own process: real sockets on loopback, and real SQLite.
package webtest

import (
	"context"
	"log/slog"
	"net"
	"net/http/httptest"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/web"
)

// Site is a running site. Options may change the configs before it starts.
type Site struct {
	URL, Folder string
	Hub         hub.Config
	Web         web.Config

	t      testing.TB
	server *httptest.Server
}

// Start runs a site with both games and default limits until the test ends.
func Start(t testing.TB, options ...func(*Site)) *Site {
	t.Helper()
	log := slog.New(slog.NewTextHandler(t.Output(), nil))
	s := &Site{t: t, Folder: t.TempDir(), Web: web.Config{Log: log}}
	s.Hub = hub.Config{Log: log, Games: engine.Catalog{reversi.Rules(), tictactoe.Rules()}}
	for _, option := range options {
		option(s)
	}
	s.start("127.0.0.1:0")
	t.Cleanup(s.stop)
	return s
}

// Restart stops the site as SIGTERM would, and starts it again on the same port and data.
func (s *Site) Restart() {
	s.t.Helper()
	s.stop()
	s.start(s.server.Listener.Addr().String())
}

func (s *Site) start(address string) {
	s.t.Helper()
	listener, err := net.Listen("tcp", address)
	if err == nil {
		s.Hub.Store, err = store.Open(context.Background(), s.Folder, s.Hub.Games)
	}
	if err == nil {
		s.Web.Hub, err = hub.New(context.Background(), s.Hub)
	}
	if err != nil {
		s.t.Fatal(err)
	}
	s.server = httptest.NewUnstartedServer(heldToContract(s.t, web.New(s.Web)))
	s.server.Listener.Close()
	s.server.Listener = listener
	s.server.Start()
	s.URL = s.server.URL
}

func (s *Site) stop() {
	s.server.Listener.Close()
	s.Web.Hub.Close()
	s.server.Close()
	if err := s.Hub.Store.Close(); err != nil {
		s.t.Error(err)
	}
}

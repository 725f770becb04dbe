// Package webtest runs the whole site in a test's own process: real sockets on loopback, and real SQLite, or real
// PostgreSQL and NATS.
package webtest

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync/atomic"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/cluster"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/web"
)

// Site is a running site. Options may change the configs before it starts. In a cluster, they are the first node's.
type Site struct {
	URL, Folder string
	Hub         hub.Config
	Web         web.Config

	// Database and Bus make it a cluster of some Nodes. URL then sends each request to the next of them.
	Database, Bus string
	Nodes         []*Node

	t      testing.TB
	server *httptest.Server
}

// Node is one server.
type Node struct {
	URL   string
	Hub   *hub.Hub
	Store *store.Store

	server *httptest.Server
	peers  *cluster.Node
}

// Defaults are options for every site, ahead of its own.
var Defaults []func(*Site)

// Cluster is an option for several nodes. The package's TestMain must end with backing.RemoveShared.
func Cluster(nodes int) func(*Site) {
	return func(s *Site) {
		s.Database, s.Bus, s.Nodes = backing.Database(s.t), backing.Bus(s.t), make([]*Node, nodes)
	}
}

// Alone is an option for one server on SQLite whatever the Defaults, for what is per node, is about the file, or must
// show without a moment's delay.
func Alone(s *Site) { s.Database, s.Nodes = "", make([]*Node, 1) }

// Start runs a site with both games and default limits until the test ends.
func Start(t testing.TB, options ...func(*Site)) *Site {
	t.Helper()
	log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	s := &Site{t: t, Folder: t.TempDir(), Web: web.Config{Log: log}, Nodes: make([]*Node, 1)}
	s.Hub = hub.Config{Log: log, Games: engine.Catalog{reversi.Rules(), tictactoe.Rules()}}
	for _, option := range slices.Concat(Defaults, options) {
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

// InjectFault is the store's, on every node.
func (s *Site) InjectFault(fault store.Fault) {
	for _, n := range s.Nodes {
		n.Store.InjectFault(fault)
	}
}

func (s *Site) start(address string) {
	s.t.Helper()
	listener, err := net.Listen("tcp", address)
	s.must(err)
	for i := range slices.Backward(s.Nodes) {
		s.Nodes[i] = s.startNode()
	}
	var requests atomic.Int64
	s.server = httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.Nodes[requests.Add(1)%int64(len(s.Nodes))].server.Config.Handler.ServeHTTP(w, r)
	}))
	s.server.Listener.Close()
	s.server.Listener = listener
	s.server.Start()
	s.URL = s.server.URL
}

func (s *Site) startNode() *Node {
	s.t.Helper()
	var err error
	n := &Node{}
	if s.Database == "" {
		n.Store, err = store.Open(context.Background(), s.Folder, s.Hub.Games)
	} else if n.Store, err = store.OpenShared(context.Background(), s.Database, s.Hub.Games); err == nil {
		n.peers, err = cluster.Join(n.Store.Shared(), s.Bus, s.Hub.Log)
		s.Hub.Peers = n.peers
	}
	s.must(err)
	s.Hub.Store = n.Store
	n.Hub, err = hub.New(context.Background(), s.Hub)
	s.must(err)
	s.Web.Hub = n.Hub
	n.server = httptest.NewServer(heldToContract(s.t, web.New(s.Web)))
	n.URL = n.server.URL
	return n
}

func (s *Site) must(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *Site) stop() {
	s.server.Listener.Close()
	for _, n := range s.Nodes {
		n.Hub.Close()
	}
	s.server.Close()
	for _, n := range s.Nodes {
		n.server.Close()
		if n.peers != nil {
			n.peers.Leave()
		}
		if err := n.Store.Close(); err != nil {
			s.t.Error(err)
		}
	}
}

package clustertest

import (
	"flag"
	"fmt"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/protocol"
)

const quickTicTacToe = "b2a1c1b1a3"

var ticTacToe = protocol.NewRoom{Game: "tictactoe"}

func TestMain(m *testing.M) {
	defer launch.RemoveBinary()
	defer backing.RemoveShared()
	_ = flag.Set("test.parallel", "6") // The tests mostly wait, so more of them fit than there are cores.
	m.Run()
}

// parallel comes first in each test of the binary, so that -short starts no server even under CI.
func parallel(t *testing.T) {
	t.Helper()
	if testing.Short() {
		t.Skip("runs the real binary")
	}
	t.Parallel()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// ownPostgres is for a test that crashes it. It forgets the latest commits, unless the nodes insist otherwise.
func ownPostgres(t *testing.T) (server backing.Postgres, database string) {
	t.Helper()
	server = backing.Need(t, func() (backing.Postgres, error) { return backing.StartPostgres("fsync=off", "synchronous_commit=off") })
	t.Cleanup(server.Remove)
	database, err := server.NewDatabase()
	must(t, err)
	return server, database
}

// prepareNode gives a node that is not started yet. Whatever befalls it, it must not panic or show a password.
func prepareNode(t *testing.T, database, bus string) *launch.Server {
	t.Helper()
	node := launch.Prepare(t, "--database", database, "--nats", bus, "--no-rate-limits")
	t.Cleanup(func() {
		expectNoPassword(t, node.Output(), database, bus)
		if strings.Contains(node.Output(), "panic") {
			t.Error("a node panicked")
		}
		if t.Failed() {
			t.Logf("the node at %s said:\n%s", node.Addr, node.Output())
		}
	})
	return node
}

func startNodes(t *testing.T, count int, database, bus string) (nodes []*launch.Server) {
	t.Helper()
	for range count {
		node := prepareNode(t, database, bus)
		must(t, node.Start())
		nodes = append(nodes, node)
	}
	return nodes
}

// seatAcross begins a game between players on two nodes.
func seatAcross(t *testing.T, first, second *launch.Server, settings protocol.NewRoom) *clienttest.Table {
	t.Helper()
	return clienttest.Register(t, first.URL(), "First").Invite(clienttest.Register(t, second.URL(), "Second"), settings)
}

// moveTo takes a table's players to other nodes.
func moveTo(table *clienttest.Table, first, second *launch.Server) {
	table.Players = [2]*clienttest.Player{table.Players[0].At(first.URL()), table.Players[1].At(second.URL())}
	table.Rejoin()
}

// awaitCount asks the database itself, which no node notices.
func awaitCount(t *testing.T, database, rows string, wanted int) {
	t.Helper()
	launch.Await(t, func() error {
		var found int
		if err := backing.Exec(database, "SELECT count(*) FROM "+rows, &found); err != nil || found == wanted {
			return err
		}
		time.Sleep(200 * time.Millisecond) // Each look costs PostgreSQL a process.
		return fmt.Errorf("%d %s, not %d", found, rows, wanted)
	})
}

func run(t *testing.T, server *launch.Server, args ...string) string {
	t.Helper()
	output, err := server.Run(args...)
	must(t, err)
	return output
}

// expectFailure gives all that the command printed.
func expectFailure(t *testing.T, server *launch.Server, saying string, args ...string) string {
	t.Helper()
	output, err := server.Run(args...)
	if err == nil || !strings.Contains(err.Error(), saying) {
		t.Errorf("%q gave %v, not %q", args, err, saying)
	}
	return fmt.Sprint(output, err)
}

func expectNoPassword(t *testing.T, output string, addresses ...string) {
	t.Helper()
	for _, address := range addresses {
		parsed, err := url.Parse(address)
		must(t, err)
		if password, has := parsed.User.Password(); has && strings.Contains(output, password) {
			t.Errorf("a password is shown:\n%s", output)
		}
	}
}

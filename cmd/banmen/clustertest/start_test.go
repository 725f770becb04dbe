package clustertest

import (
	"errors"
	"net"
	"net/url"
	"strings"
	"sync"
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/cluster/backing"
)

const password = "open-sesame"

func TestNodesThatStartTogetherMigrateOnce(t *testing.T) {
	parallel(t)
	database := backing.Database(t)
	nodes, failures := make([]*launch.Server, 4), make([]error, 4)
	for i := range nodes {
		nodes[i] = prepareNode(t, database, backing.Bus(t))
	}
	var starting sync.WaitGroup
	for i, node := range nodes {
		starting.Go(func() { failures[i] = node.Start() })
	}
	starting.Wait()
	must(t, errors.Join(failures...))

	awaitCount(t, database, "(SELECT FROM goose_db_version GROUP BY version_id HAVING count(*) > 1) AS repeated_migrations", 0)
	table := seatAcross(t, nodes[0], nodes[1], ticTacToe)
	table.Play("b2")
	moveTo(table, nodes[2], nodes[3])
	table.Play("a1")
}

// deadEnd is an address that hangs up on every caller.
func deadEnd(t *testing.T) string {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	t.Cleanup(func() { listener.Close() })
	go func() {
		for conn, err := listener.Accept(); err == nil; conn, err = listener.Accept() {
			conn.Close()
		}
	}()
	return listener.Addr().String()
}

func TestAWrongAddressIsExplainedWithoutItsPassword(t *testing.T) {
	parallel(t)
	database, bus, nowhere := backing.Database(t), backing.Bus(t), deadEnd(t)
	wrongPassword, err := url.Parse(database)
	must(t, err)
	wrongPassword.User = url.UserPassword("banmen", password)
	const login = "://banmen:" + password + "@"

	server := launch.Prepare(t)
	must(t, server.Start())
	must(t, server.Stop()) // Now there is something to migrate.
	host, port, _ := net.SplitHostPort(nowhere)
	server.Env = append(server.Env, "BANMEN_ADDR=127.0.0.1:0", "PGHOST="+host, "PGPORT="+port)
	refused := func(saying string, args ...string) {
		t.Helper()
		expectNoPassword(t, expectFailure(t, server, saying, args...), database, wrongPassword.String())
	}

	refused("needs both --database and --nats", "serve", "--database", database)
	refused("needs both --database and --nats", "serve", "--nats", "nats"+login+nowhere)
	refused("--nats takes addresses", "serve", "--database", database, "--nats", "nats"+login+"127.0.0.1:port")
	refused("unknown flag", "serve", "--databse", database)
	refused("--database", "migrate")
	for address, saying := range map[string]string{
		"postgres" + login + "127.0.0.1:port/banmen":              "--database takes an address",
		"mysql" + login + nowhere + "/banmen":                     "--database takes an address",
		"postgress" + login + nowhere + "/banmen?sslmode=disable": "--database takes an address",
		"postgres" + login + nowhere + "/banmen":                  nowhere,
		wrongPassword.String():                                    "password authentication failed",
		strings.Replace(database, "/site_", "/no_", 1):            "does not exist",
		backing.Database(t, "ENCODING LATIN1 TEMPLATE template0"): "Create it with UTF8",
	} {
		refused(saying, "serve", "--database", address, "--nats", bus)
		refused(saying, "migrate", "--database", address)
	}

	server.Env = append(server.Env, "BANMEN_DATABASE="+database)
	expectNoPassword(t, run(t, server, "serve", "--help"), database)
}

func TestNodesStartAndServeWithoutNATSAndSaySo(t *testing.T) {
	parallel(t)
	nodes := startNodes(t, 2, backing.Database(t), "nats://banmen:"+password+"@"+deadEnd(t))
	seatAcross(t, nodes[0], nodes[1], ticTacToe).Play("b2")
	launch.Await(t, func() error {
		if !strings.Contains(nodes[0].Output(), "NATS cannot be reached") {
			return errors.New("the log says nothing of NATS")
		}
		return nil
	})
}

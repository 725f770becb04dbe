package browsertest

import (
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/webtest"
)

// cluster is three nodes behind nginx.
type cluster struct {
	t       *testing.T
	origin  string
	nodes   []*Site
	metrics []*webtest.Guest
}

// startCluster follows docs/nginx-cluster.conf, changing only its addresses and paths.
func startCluster(t *testing.T) *cluster {
	t.Helper()
	requireChromium(t)
	documented, err := os.ReadFile("../../../docs/nginx-cluster.conf")
	if err != nil {
		t.Fatal(err)
	}
	c, database, config := &cluster{t: t}, backing.Database(t), string(documented)
	change := func(from, to string) {
		if !strings.Contains(config, from) {
			t.Fatalf("the configuration lacks %q", from)
		}
		config = strings.ReplaceAll(config, from, to)
	}
	for number := 1; number <= 3; number++ {
		metrics := launch.FreeAddr(t)
		node := StartSite(t, "--database", database, "--nats", backing.Bus(t), "--trusted-proxies", "127.0.0.1", "--metrics-addr", metrics)
		c.nodes, c.metrics = append(c.nodes, node), append(c.metrics, (&webtest.Site{URL: "http://" + metrics}).NewGuest(t))
		change(fmt.Sprintf("10.0.0.%d:8080", number), node.Addr)
	}
	front := launch.FreeAddr(t)
	change("listen 443", "listen "+front)
	change("/etc/ssl/example.org/", "")
	startNginx(t, front, config)
	c.origin = secure(front)
	return c
}

// busiest waits until the nodes count so many sockets in all, and gives the most that one has.
func (c *cluster) busiest(sockets int) int {
	c.t.Helper()
	var counts [3]int
	launch.Await(c.t, func() error {
		for i, node := range c.metrics {
			_, _ = fmt.Sscan(node.Get("/metrics").Want(http.StatusOK).Find(`\nbanmen_sockets (\d+)`)[0], &counts[i]) // They are digits.
		}
		if counts[0]+counts[1]+counts[2] != sockets {
			time.Sleep(100 * time.Millisecond)
			return fmt.Errorf("the nodes have %v sockets, not %d", counts, sockets)
		}
		return nil
	})
	return slices.Max(counts[:])
}

// keepSocket lets a test reach the page's latest socket.
const keepSocket = `WebSocket = class extends WebSocket { constructor(url) { super(url); window.latest = this; } }`

// spread drops the socket of the tab that came last, until nginx has given it a node of its own.
func (c *cluster) spread(tab *Tab, sockets int) {
	c.t.Helper()
	for tries := 0; c.busiest(sockets) > 1; tries++ {
		if tries == 10 {
			c.t.Fatal("nginx keeps the sockets together")
		}
		tab.Eval[chromedp.Void]("(window.dropped = latest).close()")
		tab.WaitFor("latest !== dropped && latest.readyState === WebSocket.OPEN")
		tab.WaitLive()
	}
}

func TestTwoPlayersAndASpectatorOnThreeNodesFinishBothGames(t *testing.T) {
	t.Parallel()
	c := startCluster(t)
	first, second, spectator := newTrustingTab(t, Device{}), newTrustingTab(t, Device{}), newTrustingTab(t, Device{Screen: Phone})
	everyone := []*Tab{first, second, spectator}
	for _, tab := range everyone {
		tab.Call(page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: keepSocket})
	}
	for _, game := range []struct {
		rules         *engine.Rules
		moves, winner string
	}{{reversi.Rules(), quickReversi, "Black wins"}, {tictactoe.Rules(), quickTicTacToe, "O wins"}} {
		second.Go("about:blank")
		spectator.Go("about:blank")
		room := first.OpenRoom(c.origin, protocol.NewRoom{Game: game.rules.Name, Side: new(engine.First)})
		second.TakeSeat(room.URL)
		c.spread(second, 2)
		spectator.Enter(room.URL)
		c.spread(spectator, 3)
		first.WaitText("#audience", "1 watching")

		Alternate(first, second, game.moves)
		for index, headline := range []string{"You won", "You lost", game.winner} {
			everyone[index].WaitText("#headline", headline)
			everyone[index].WaitBoard(boardAfter(t, game.rules, game.moves))
			everyone[index].Screenshot(fmt.Sprint("cluster-", game.rules.Name, "-", index))
		}
		if c.busiest(len(everyone)) > 1 {
			t.Fatal("two of them ended up on one node")
		}
	}

	// nginx finds the one node that is left, and a rematch goes on there.
	for _, tab := range everyone {
		tab.ExpectErrors(SocketFailure)
	}
	c.nodes[0].Kill()
	c.nodes[1].Kill()
	c.metrics = c.metrics[2:]
	c.busiest(len(everyone))
	first.WaitLive()
	first.Click("#rematch")
	second.WaitLive()
	second.Click("#yes")
	second.Move("b2")
	spectator.WaitMove("b2")
}

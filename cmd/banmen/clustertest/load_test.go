package clustertest

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

var (
	tables = flag.Int("tables", 8, "how many rooms are in play during the faults")
	pace   = flag.Duration("pace", 50*time.Millisecond, "how often each client acts")
)

// nextBeat wakes all clients at the same instant, so that their moves race.
func nextBeat(ctx context.Context) (goOn bool) {
	time.Sleep(time.Until(time.Now().Truncate(*pace).Add(*pace)))
	return ctx.Err() == nil
}

// game is a room in which two people play one rematch after another.
type game struct {
	*clienttest.Table
	history
	seed uint64
	// finished has the moves of each game that was seen to end, by its id.
	finished sync.Map
}

// load is games whose clients wander between nodes.
type load struct {
	t     *testing.T
	nodes []string
	games []*game
	stop  func()
}

// startLoad mixes both games, clocks and none, and players with one device and with two.
func startLoad(t *testing.T, nodes []*launch.Server) *load {
	ctx, cancel := context.WithCancel(t.Context())
	var clients sync.WaitGroup
	l := &load{t: t, stop: func() { cancel(); clients.Wait() }}
	t.Cleanup(l.stop)
	for _, node := range nodes {
		l.nodes = append(l.nodes, node.URL())
	}
	wander := func(visit func(ctx context.Context, node string)) {
		clients.Go(func() {
			for nextBeat(ctx) {
				visit(ctx, l.nodes[rand.N(len(l.nodes))])
			}
		})
	}
	for i := range *tables {
		settings := protocol.NewRoom{Game: []string{"reversi", "tictactoe"}[i%2], Clock: []*room.TimeControl{nil, {Initial: 3600}}[i/4%2]}
		g := &game{Table: seatAcross(t, nodes[0], nodes[1], settings), seed: uint64(i)}
		l.games = append(l.games, g)
		for side, player := range g.Players {
			g.Sockets[side].Close()
			for nth := range 1 + i/2%2 {
				wander((&device{t: t, game: g, number: 1 + 2*side + nth, player: player}).visit)
			}
		}
		wander(func(ctx context.Context, node string) {
			_ = g.read(ctx, node) // A read that fails says nothing.
			time.Sleep(3 * *pace)
		})
	}
	return l
}

func (g *game) read(ctx context.Context, node string) error {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	called := time.Now()
	now, err := g.Players[0].At(node).Room(ctx, g.ID)
	if err == nil {
		g.add(record{outcome: shown, to: positionOf(&now), node: node, called: called, returned: time.Now()})
	}
	return err
}

// awaitPlay waits until every player has made a move that was sent from now on, and gives how long that took.
func (l *load) awaitPlay(when string) (took time.Duration) {
	l.t.Helper()
	began := time.Now()
	for _, g := range l.games {
		launch.Await(l.t, func() error {
			at, have := g.bothMoved(began)
			if took = max(took, at.Sub(began)); !have {
				return fmt.Errorf("%s, play has stopped in %s", when, g.ID)
			}
			return nil
		})
	}
	return took.Round(time.Millisecond)
}

func (l *load) worstDelay(began time.Time) (worst time.Duration) {
	for _, g := range l.games {
		worst = max(worst, g.worstDelay(began))
	}
	return worst.Round(time.Millisecond)
}

// check ends the load, and holds all that its clients saw against what every node has now.
func (l *load) check() {
	l.stop()
	var moves, races, unanswered, finished int
	for _, g := range l.games {
		for _, node := range l.nodes {
			launch.Await(l.t, func() error { return g.read(l.t.Context(), node) })
		}
		g.expectLinearizable(l.t)
		for id, seen := range g.finished.Range {
			var kept protocol.Game
			if err := g.Players[0].Do(l.t.Context(), http.MethodGet, fmt.Sprint("/api/games/", id), nil, &kept); err != nil || kept.Moves != seen {
				l.t.Errorf("the game %s is stored as %q: %v", seen, kept.Moves, err)
			}
			finished++
		}
		moves, races, unanswered = moves+len(g.since(time.Time{}, stood)), races+g.races(), unanswered+len(g.since(time.Time{}, unknown))
	}
	l.t.Logf("%d moves, %d races across nodes, %d steps of unknown outcome, %d finished games", moves, races, unanswered, finished)
	if races == 0 || finished == 0 {
		l.t.Error("the load was too light to show anything")
	}
}

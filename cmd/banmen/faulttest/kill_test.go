package faulttest

import (
	"flag"
	"math/rand/v2"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

var kills = flag.Int("kills", 10, "how many times to kill the server under load")

// witness is a player who moves at once and for ever, and remembers what they were shown.
type witness struct {
	*clienttest.Player
	room     string
	last     *protocol.Snapshot
	finished map[string]string
}

func (w *witness) playUntilCutOff(conn *client.Conn, random *rand.Rand, moved chan<- struct{}) {
	defer conn.Close()
	var side engine.Side
	for message, err := conn.Next(); err == nil; message, err = conn.Next() {
		switch m := message.(type) {
		case *protocol.Seat:
			side = *m.Side
		case *protocol.Snapshot:
			w.last = m
			if m.Status == room.Over {
				w.finished[m.Replay] = m.Moves
			}
			// A send that fails shows up in Next.
			switch {
			case m.Status == room.Over && (m.Offer == nil || m.Offer.By != side):
				_ = conn.Send(client.About(room.Propose, room.Rematch))
			case m.Status == room.Playing && m.Turn == side:
				_ = conn.Send(client.Move(m.Legal[random.IntN(len(m.Legal))], m.Rev))
				select {
				case moved <- struct{}{}:
				default:
				}
			}
		}
	}
}

func witnessesAt(table *clienttest.Table) (witnesses []*witness) {
	for side, player := range table.Players {
		table.Sockets[side].Close()
		witnesses = append(witnesses, &witness{Player: player, room: table.ID, finished: map[string]string{}})
	}
	return witnesses
}

// killInPlay kills the server some hundreds of moves into everyone's play, and starts it again.
func killInPlay(t *testing.T, server *launch.Server, witnesses []*witness, random *rand.Rand) {
	var playing sync.WaitGroup
	moved := make(chan struct{})
	for _, w := range witnesses {
		conn, err := w.Dial(t.Context(), client.Room(w.room))
		must(t, err)
		own := rand.New(rand.NewPCG(random.Uint64(), 0))
		playing.Go(func() { w.playUntilCutOff(conn, own, moved) })
	}
	for range 100 + random.IntN(600) {
		select {
		case <-moved:
		case <-time.After(time.Minute):
			t.Fatal("play has stopped:\n" + server.Output())
		}
	}
	server.Kill()
	playing.Wait()
	http.DefaultClient.CloseIdleConnections()
	must(t, server.Start())
}

func TestEveryMoveThatAnyoneSawSurvivesAKill(t *testing.T) {
	server := start(t)
	var witnesses []*witness
	for i := range 40 {
		table := clienttest.Seat(t, server.URL(), protocol.NewRoom{Game: []string{"reversi", "tictactoe"}[i%2]})
		witnesses = append(witnesses, witnessesAt(table)...)
	}

	random := rand.New(rand.NewPCG(1, 2))
	for range *kills {
		killInPlay(t, server, witnesses, random)
		for _, w := range witnesses {
			w.checkRoom(t)
		}
	}

	games := 0
	for _, w := range witnesses {
		for id, moves := range w.finished {
			var kept struct{ Moves string }
			if err := w.Do(t.Context(), http.MethodGet, "/api/games/"+id, nil, &kept); err != nil || kept.Moves != moves {
				t.Fatalf("the game %s is stored as %q: %v", moves, kept.Moves, err)
			}
			games++
		}
	}
	if t.Logf("%d kills, %d sightings of finished games", *kills, games); games == 0 {
		t.Error("no game finished")
	}
}

func (w *witness) checkRoom(t *testing.T) {
	t.Helper()
	if now := w.Look(w.room); w.last != nil && (now.Rev < w.last.Rev || now.Number == w.last.Number && !strings.HasPrefix(now.Moves, w.last.Moves)) {
		t.Fatalf("saw %s at rev %d, but the room has %s at rev %d", w.last.Moves, w.last.Rev, now.Moves, now.Rev)
	}
}

package clustertest

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

func TestWhatADeadNodeOwedHappensOnceWithNobodyConnected(t *testing.T) {
	parallel(t)
	database := backing.Database(t)
	nodes := startNodes(t, 3, database, backing.Bus(t))
	doomed, clock := nodes[0].URL(), &room.TimeControl{Initial: 3}

	night := clienttest.Organise(t, doomed, protocol.NewEvent{Name: "Night", Game: "reversi", Clock: clock, System: "round-robin"}, 2)
	rated := clienttest.Claimed(t, doomed, "Aki").Invite(clienttest.Claimed(t, doomed, "Ren"), protocol.NewRoom{Game: "reversi", Rated: true, Clock: clock})
	soloist := clienttest.Register(t, doomed, "Soloist")
	solo := soloist.Open(protocol.NewRoom{Game: "reversi", Computer: new(1)})
	board := soloist.Join(solo.ID)

	fixture := night.Table(night.StartRound(), 1)
	// In an event even a first move is timed, so on a slow machine the flag may fall before these.
	for side, move := range []string{"f5", "d6"} {
		fixture.Sockets[side].Do(client.Move(move, side))
		fixture.Players[side].Join(fixture.ID).Await(func(s *protocol.Snapshot) bool { return s.Rev > side || s.Result != nil })
	}
	rated.Play("f5d6")
	board.Do(client.Move("f5", 0))
	board.Await(func(s *protocol.Snapshot) bool { return s.Rev > 0 })
	nodes[0].Kill()
	awaitCount(t, database, "heads WHERE due IS NOT NULL", 0)
	awaitCount(t, database, "games", 2)

	for _, survivor := range nodes[1:] {
		if now := soloist.At(survivor.URL()).Look(solo.ID); now.Rev != 2 || now.Turn != engine.First {
			t.Errorf("the computer left %q at rev %d", now.Moves, now.Rev)
		}
		for _, table := range []*clienttest.Table{fixture, rated} {
			if now := table.Players[0].At(survivor.URL()).Look(table.ID); now.Result == nil || now.Result.Reason != room.ByTime || now.Series[0]+now.Series[1] != 1 {
				t.Fatalf("a game stands at %+v, with the series at %v", now.Result, now.Series)
			}
		}
		if ratings := rated.Players[1].At(survivor.URL()).Profile().Ratings; len(ratings) != 1 || ratings[0].Games != 1 {
			t.Errorf("the winner's ratings are %+v", ratings)
		}
		night.Organiser = night.Organiser.At(survivor.URL())
		winner := fixture.Players[*night.Organiser.Look(fixture.ID).Result.Winner]
		if s := night.Look().Standings; s[0].Player != winner.ID || s[0].Points != 1 || s[1].Points != 0 {
			t.Errorf("the standings are %+v", s)
		}
	}
}

func awaitHealth(t *testing.T, nodes []*launch.Server, healthy bool) {
	t.Helper()
	for _, node := range nodes {
		launch.Await(t, func() error {
			if err := clienttest.Anonymous(t, node.URL()).Do(t.Context(), http.MethodGet, "/healthz", nil, nil); (err == nil) != healthy {
				return fmt.Errorf("the health check gives %v", err) //nolint:errorlint // It may be nil.
			}
			return nil
		})
	}
}

func TestAnOutageOfTheWholeClusterIsChargedToNobody(t *testing.T) {
	parallel(t)
	postgres, database := ownPostgres(t)
	nodes := startNodes(t, 2, database, backing.Bus(t))
	const initial, down = 10 * time.Minute, 4 * time.Second

	for name, outage := range map[string]func(*clienttest.Table){
		"every node killed": func(*clienttest.Table) {
			for _, node := range nodes {
				node.Kill()
			}
			time.Sleep(down)
			for _, node := range nodes {
				must(t, node.Start())
			}
		},
		"PostgreSQL down": func(table *clienttest.Table) {
			postgres.End(backing.Crash)
			back := time.After(down)
			table.Sockets[0].Refused(client.Move("c1", 2), "unavailable")
			awaitHealth(t, nodes, false)
			<-back
			must(t, postgres.Start())
		},
	} {
		began := time.Now()
		table := seatAcross(t, nodes[0], nodes[1], protocol.NewRoom{Game: "tictactoe", Clock: &room.TimeControl{Initial: int(initial.Seconds())}})
		table.Play("b2a1")
		outage(table)
		awaitHealth(t, nodes, true)

		for _, player := range table.Players {
			charged := func() time.Duration { return initial - time.Duration(player.Look(table.ID).Clock[0])*time.Millisecond }
			// The bound comes from what was measured, so a slow machine only widens it.
			soFar := charged()
			if up := time.Since(began) - down; soFar > up+1500*time.Millisecond {
				t.Errorf("%s: %v was charged for %v of play", name, soFar, up)
			}
			launch.Await(t, func() error {
				if charged() <= soFar {
					return fmt.Errorf("%s: the clock has stopped for good", name)
				}
				return nil
			})
		}
		table.Rejoin()
		table.Play("c1")
	}
}

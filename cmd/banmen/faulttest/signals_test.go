//go:build unix

package faulttest

import (
	"syscall"
	"testing"
	"time"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

func TestTerminatingTellsEverySocketToComeBack(t *testing.T) {
	t.Parallel()
	server := start(t)
	table := clienttest.Seat(t, server.URL(), protocol.NewRoom{Game: "reversi"})
	lobby := table.Players[0].Connect(client.Lobby)
	lobby.Sync()
	table.Play("f5d6")
	must(t, server.Stop())
	for _, socket := range append(table.Sockets[:], lobby) {
		if code := socket.CloseCode(); code != protocol.CloseRestart {
			t.Errorf("closed with %d", code)
		}
	}
	must(t, server.Start())
	table.Rejoin()
	table.Play("c3")
}

func TestTimeThatTheServerIsDownOrAsleepIsChargedToNobody(t *testing.T) {
	t.Parallel()
	for name, outage := range map[string][2]func(*launch.Server) error{
		"killed": {func(s *launch.Server) error { s.Kill(); return nil }, (*launch.Server).Start},
		"frozen": {
			func(s *launch.Server) error { return s.Process().Signal(syscall.SIGSTOP) },
			func(s *launch.Server) error { return s.Process().Signal(syscall.SIGCONT) },
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			const initial, down = 5 * time.Second, 6 * time.Second
			server := start(t)
			table := clienttest.Seat(t, server.URL(), protocol.NewRoom{Game: "tictactoe", Clock: &room.TimeControl{Initial: 5}})
			began := time.Now()
			table.Play("b2a1")
			time.Sleep(2 * time.Second)
			before := table.Players[0].Look(table.ID)
			must(t, outage[0](server))
			time.Sleep(down)
			must(t, outage[1](server))

			// The bounds come from what was measured, so a slow machine only widens them.
			after := table.Players[0].Look(table.ID)
			up := time.Since(began) - down
			left, leftBefore := time.Duration(after.Clock[0])*time.Millisecond, time.Duration(before.Clock[0])*time.Millisecond
			if left < initial-up-time.Second || left > leftBefore+1500*time.Millisecond || after.Clock[1] != 5000 {
				t.Errorf("after %v up, the clocks went from %v to %v", up, before.Clock, after.Clock)
			}
			end := table.Players[1].Join(table.ID).Await(func(s *protocol.Snapshot) bool { return s.Status == room.Over })
			if end.Result.Reason != room.ByTime {
				t.Errorf("the game ended with %+v", end.Result)
			}
		})
	}
}

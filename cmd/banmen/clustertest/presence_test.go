//go:build unix

package clustertest

import (
	"syscall"
	"testing"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/protocol"
)

func TestThoseOnADeadOrFrozenNodeAreAwayUntilTheyReturn(t *testing.T) {
	parallel(t)
	nodes := startNodes(t, 3, backing.Database(t), backing.Bus(t))
	healthy, killed, frozen := nodes[0], nodes[1], nodes[2]
	table := seatAcross(t, healthy, killed, ticTacToe)
	// The spectator reconnects, in case the freeze outlasts its socket.
	spectator := clienttest.Anonymous(t, frozen.URL()).Follow(client.Room(table.ID)).Messages(t.Context())
	go spectator(func(any, error) bool { return true })
	await := func(online bool, spectators int) *protocol.Snapshot {
		t.Helper()
		return table.Sockets[0].Await(func(s *protocol.Snapshot) bool { return s.Players[1].Online == online && s.Spectators == spectators })
	}
	table.Play("b2a1c1")
	await(true, 1)

	killed.Kill()
	must(t, frozen.Process().Signal(syscall.SIGSTOP))
	if away := await(false, 0); away.Players[1].ClaimIn == nil || !away.Players[0].Online {
		t.Errorf("the players are %+v and %+v", away.Players[0], away.Players[1])
	}

	must(t, frozen.Process().Signal(syscall.SIGCONT))
	await(false, 1)
	table.Players[1].At(frozen.URL()).Join(table.ID)
	await(true, 1)
}

package web_test

import (
	"sync"
	"testing"
	"time"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

func TestAMoveThatAStalledNodeStoresLateCostsNeitherPlayer(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Cluster(2))
	table := seatAcross(t, site.Nodes, protocol.NewRoom{Game: "tictactoe", Clock: &room.TimeControl{Initial: 600}})
	rev := table.Play("b2a1").Rev

	// The first node's move and its heartbeat both get stuck, while forty seconds go by for the other.
	stuck, thawed := make(chan struct{}, 99), make(chan struct{})
	thaw := sync.OnceFunc(func() { close(thawed) })
	defer thaw()
	site.Nodes[0].Store.InjectFault(func(commit func() error) error {
		select {
		case <-thawed:
		case stuck <- struct{}{}:
			<-thawed
		}
		return commit()
	})
	table.Sockets[0].Do(client.Move("c3", rev))
	<-stuck
	<-stuck
	succeed(t, backing.Exec(site.Database, `UPDATE heartbeat SET uptime = uptime + 40000`))
	for table.Players[1].Look(table.ID).Clock[0] > 560*room.Second {
		time.Sleep(20 * time.Millisecond)
	}
	thaw()

	left := table.Sockets[1].Await(func(s *protocol.Snapshot) bool { return s.Rev > rev }).Clock
	if min(left[0], left[1]) < 580*room.Second {
		t.Errorf("the clocks show %v", *left)
	}
}

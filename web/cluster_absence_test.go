package web_test

import (
	"testing"
	"time"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

// abandon has the second player leave a game on the second node, and moves the clock on until they can be claimed against.
func abandon(t *testing.T, site *webtest.Site) *clienttest.Table {
	t.Helper()
	table := seatAcross(t, site.Nodes, protocol.NewRoom{Game: "tictactoe", Clock: &room.TimeControl{Initial: 6000}})
	table.Sockets[0].Await(func(s *protocol.Snapshot) bool { return s.Players[1].Online })
	table.Play("b2a1")
	table.Sockets[1].Close()
	table.Sockets[0].Await(func(s *protocol.Snapshot) bool { return !s.Players[1].Online })
	for range 2 { // One step of over a minute would put the nodes out of touch.
		before := table.Players[0].Look(table.ID).Clock[0]
		succeed(t, backing.Exec(site.Database, `UPDATE heartbeat SET uptime = uptime + 35000; UPDATE nodes SET seen = seen + 35000`))
		for _, player := range table.Players {
			for player.Look(table.ID).Clock[0] > before-34*room.Second {
				time.Sleep(20 * time.Millisecond)
			}
		}
	}
	return table
}

func TestNoGameIsClaimedFromSomeoneWhoIsBackOnAnotherNode(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Cluster(2), withoutNATS(t))
	table := abandon(t, site)
	table.Players[1].Join(table.ID)
	for pins := 0; pins < 2; {
		succeed(t, backing.Exec(site.Database, `
			SELECT count(*) FROM pins JOIN heads ON watch_id = subject JOIN nodes ON id = node JOIN heartbeat ON seen > uptime - 4000`, &pins))
	}
	table.Sockets[0].Refused(client.Act(room.Claim), "not_allowed")
}

func TestABriefVisitOnAnotherNodeEndsAnAbsence(t *testing.T) {
	t.Parallel()
	table := abandon(t, webtest.Start(t, webtest.Cluster(2), withoutNATS(t)))
	table.Sockets[0].Sync()
	table.Players[1].Join(table.ID).Close()
	for claimIn := new(room.Millis); claimIn == nil || *claimIn == 0; {
		claimIn = table.Sockets[0].Next[*protocol.Snapshot]().Players[1].ClaimIn
	}
}

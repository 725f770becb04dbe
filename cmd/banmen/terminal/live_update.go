package terminal

import (
	"time"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

func (g *liveGame) update(snapshot *protocol.Snapshot) error {
	rules, err := g.visit.Games.Find(snapshot.RulesID())
	if err != nil {
		return err
	}
	history, err := rules.Replay(snapshot.Moves)
	if err != nil {
		return err
	}
	if !hasValidSides(snapshot) {
		return errOddServer
	}
	before, earlier, sitting := g.now, g.history, g.isSitting()
	g.table, g.now, g.nowAt, g.history = newTable(g.Screen, rules), snapshot, time.Now(), history
	ownMove := g.pending != nil && g.pending.Move != nil
	if g.pending != nil && g.pending.Type != protocol.TypeChat && g.answers(before) {
		g.pending = nil
	}
	if g.offline {
		g.offline, before = false, nil
		g.say("online")
	}
	if g.wantsSeat() && !g.triedSeat {
		g.triedSeat = true
		g.report(g.send(client.Act(room.Sit)))
	}
	switch {
	case g.isSitting(): // All is about to change.
	case sitting:
		g.showChanges(nil, earlier, false)
	default:
		g.showChanges(before, earlier, ownMove)
	}
	return nil
}

// answers reports whether the latest snapshot can be the outcome of the pending request.
func (g *liveGame) answers(before *protocol.Snapshot) bool {
	switch {
	case g.pending.Rev != nil:
		return g.now.Rev != before.Rev
	case g.isSitting():
		return g.seat.Side != nil
	}
	return true
}

func (g *liveGame) isSitting() bool { return g.pending != nil && g.pending.Type == string(room.Sit) }

func (g *liveGame) wantsSeat() bool {
	return g.seat.Side == nil && g.now.Status == room.Waiting && !g.visit.Watch && !g.visit.WatchOnly
}

var errOddServer = problem.New("bad_message.terminal_side", "The server named a side that does not exist.")

// hasValidSides keeps a faulty server from crashing the terminal, since sides index arrays.
func hasValidSides(snapshot *protocol.Snapshot) bool {
	offer, result := snapshot.Offer, snapshot.Result
	return (offer == nil || offer.By.Valid()) && (result == nil || result.Winner == nil || result.Winner.Valid())
}

package simulation

import (
	"reflect"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

// heartbeat is how often the hub stores the time while a clock runs.
const heartbeat room.Millis = 500

// charge bounds the time that a running clock loses in one step.
type charge struct{ least, most room.Millis }

func (w *world) look(r *watched) hub.View {
	view, err := w.hub.Room(hub.Door{ID: r.invite})
	w.check(err)
	return view
}

// checkViewers holds that a rev means the same moves to everyone for ever, that the room never falls behind what
// anyone saw, that each seat agrees with its snapshot, and that everyone who is reading has converged.
func (w *world) checkViewers() {
	for _, v := range w.viewers {
		now := w.look(v.room).Snapshot
		for _, seen := range append(v.takeUnchecked(), sighting{snapshot: &now}) {
			if moves, known := v.room.shown[seen.snapshot.Rev]; known && moves != seen.snapshot.Moves {
				w.t.Fatalf("rev %d was shown as both %q and %q", seen.snapshot.Rev, moves, seen.snapshot.Moves)
			}
			v.room.shown[seen.snapshot.Rev] = seen.snapshot.Moves
			if seen.snapshot != &now {
				w.checkSeat(v, seen)
			}
		}
		if lost, shown := v.room.shown[now.Rev+1]; shown {
			w.t.Fatalf("%q was shown, but the room is back at %q", lost, now.Moves)
		}
		if conn, seen := v.live(); conn != nil && (seen == nil || seen.Rev != now.Rev || seen.Status != now.Status ||
			!reflect.DeepEqual(seen.Offer, now.Offer) || !reflect.DeepEqual(seen.Result, now.Result)) {
			w.t.Fatalf("a viewer stays at %+v\nwhile the room is %+v", seen, now)
		}
	}
}

func (w *world) checkSeat(v *viewer, seen sighting) {
	if seen.seat == nil {
		w.t.Fatal("a snapshot came before the seat")
	}
	for side, player := range seen.snapshot.Players {
		sitsHere, toldSo := player != nil && player.ID == v.person.ID, seen.seat.Side != nil && int(*seen.seat.Side) == side
		if sitsHere != toldSo {
			w.t.Fatalf("told %+v beside %+v on side %d", seen.seat, player, side)
		}
	}
}

// checkClocks holds that between moves only the mover's clock changes, by the time that the server was at work,
// and that a flag falls by itself, when the time is up and no sooner.
func (w *world) checkClocks(allowed charge) {
	for _, r := range w.rooms {
		before, after := r.last, w.look(r)
		r.last = after
		if before.Snapshot.Clock == nil || !before.State.ClockRunning() || after.State.Rev != before.State.Rev {
			continue
		}
		mover := before.State.Turn()
		was, is := *before.Snapshot.Clock, *after.Snapshot.Clock
		if charged := was[mover] - is[mover]; charged < min(allowed.least, was[mover]) || charged > allowed.most || was[mover.Other()] != is[mover.Other()] {
			w.t.Fatalf("the clocks went from %v to %v, allowed %+v", was, is, allowed)
		}
		flagged := after.State.Result != nil && after.State.Result.Reason == room.ByTime
		if flagged && (is[mover] > 0 || *after.State.Result.Winner == mover) || after.State.Result == nil && allowed.least > was[mover]+room.Second {
			w.t.Fatalf("with clocks from %v to %v, the result is %+v", was, is, after.State.Result)
		}
	}
}

// checkReplay holds that what is on disk now gives every room as it is in memory, and has its finished game.
func (w *world) checkReplay() {
	recovered, err := store.Open(w.t.Context(), w.diskNow(), games)
	w.check(err)
	defer recovered.Close()
	for _, r := range w.rooms {
		live := w.look(r).State
		replayed, err := recovered.Room(r.watchID)
		if w.check(err); !reflect.DeepEqual(replayed, live) {
			w.t.Fatalf("the log gives %+v\nbut the room is %+v", replayed, live)
		}
		if game, err := recovered.Game(live.GameID); live.Result.Counts() && (err != nil || game.Moves != live.History.Transcript()) {
			w.t.Fatalf("the archive has %+v for %+v: %v", game, live, err)
		}
	}
}

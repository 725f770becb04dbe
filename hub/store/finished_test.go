package store_test

import (
	"errors"
	"testing"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

// foldAfter appends events, then folds the room.
func (k kept) foldAfter(state room.State, events ...room.Event) room.State {
	k.t.Helper()
	for _, event := range events {
		next, err := state.Apply(event)
		if state = next; err != nil || k.Append(event, &next) != nil {
			k.t.Fatalf("%+v: %v", event, err)
		}
	}
	// Nothing is old enough to expire, but the attempt folds the room.
	if _, err := k.ExpireRooms(time.UnixMilli(0), []string{state.WatchID}); err != nil {
		k.t.Fatal(err)
	}
	return state
}

func TestAFinishedRoomComesBackTheSameFromItsRemains(t *testing.T) {
	resignation := room.Event{Kind: room.Ended, At: room.Minute, Result: &room.Result{Winner: new(engine.Second), Reason: room.ByResignation}}
	rematch := room.Event{Kind: room.Rematched, ID: "second game"}
	for name, c := range map[string]struct {
		room    room.State
		moves   string
		then    []room.Event
		remains int
	}{
		"by the rules":        {room: room.State{Maker: "b"}, moves: "b2a1c1b1a3", remains: 1},
		"timed":               {room: room.State{Settings: room.Settings{TimeControl: &room.TimeControl{Initial: 300, Increment: 2}, Public: true, NoTakebacks: true}}, moves: "b2a1c1", then: []room.Event{resignation}, remains: 1},
		"after a rematch":     {moves: "b2a1c1b1a3", then: []room.Event{rematch, resignation}, remains: 1},
		"made for two others": {room: room.State{Maker: "c"}, moves: "b2a1c1b1a3"},
		"with an offer":       {moves: "b2a1c1b1a3", then: []room.Event{{Kind: room.Offered, What: room.Rematch}}},
		"playing again":       {moves: "b2a1c1b1a3", then: []room.Event{rematch}},
		"where nobody moved":  {then: []room.Event{resignation}},
		"with a game undone":  {moves: "b2a1c1b1a3", then: []room.Event{{Kind: room.Rewound, Keep: 4}}},
	} {
		t.Run(name, func(t *testing.T) {
			k := openFolder(t, t.TempDir())
			c.room.ID, c.room.WatchID, c.room.Seats = "invite", "watch", [2]string{"a", "b"}
			state := c.room.Begin(onlyTicTacToe[0].Begin(), "game", 0)
			if err := k.CreateRoom(state); err != nil {
				t.Fatal(err)
			}
			state = k.foldAfter(k.foldAfter(k.mustPlay(state, c.moves)), c.then...)
			k = k.afterCrash()
			k.expectRoom(state)
			if remains, whole := k.rowsOf("finished_rooms"), k.rowsOf("rooms"); remains != c.remains || whole != 1-c.remains {
				t.Errorf("%d rows of remains, and %d whole", remains, whole)
			}
			if watchID, err := k.WatchID("invite"); watchID != "watch" {
				t.Errorf("the invite leads to %q: %v", watchID, err)
			}
			if err := k.RemoveRoom("watch"); err != nil {
				t.Fatal(err)
			}
			if _, err := k.Room("watch"); !errors.Is(err, store.ErrNotFound) {
				t.Errorf("after its removal: %v", err)
			}
		})
	}
}

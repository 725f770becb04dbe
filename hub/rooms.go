package hub

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// mostRoomsListed bounds a player's list of games in progress.
const mostRoomsListed = 300

// View is a room at one instant. Its State has the invite, which a watch link must not give away.
type View struct {
	State    room.State
	Snapshot protocol.Snapshot
}

// Room looks at a room, and changes nothing.
func (h *Hub) Room(door Door) (View, error) {
	t, err := h.hold(door)
	if err != nil {
		return View{}, err
	}
	defer t.release()
	return t.view(), nil
}

func (t *table) view() View {
	t.mu.Lock()
	defer t.mu.Unlock()
	return View{State: *t.state, Snapshot: t.snapshot()}
}

// do carries out a command that came by no socket.
func (h *Hub) do(door Door, command room.Command) (View, error) {
	t, err := h.hold(door)
	if err != nil {
		return View{}, err
	}
	defer t.release()
	err = t.do(command)
	return t.view(), err
}

// Reinvite frees every seat but the maker's, and replaces the invite. The watch link stays.
func (h *Hub) Reinvite(v Visitor, invite string) (room.State, error) {
	if err := h.admitChange(&v); err != nil {
		return room.State{}, err
	}
	view, err := h.do(Door{ID: invite}, room.Command{Action: room.Reinvite, Player: v.ID})
	return view.State, err
}

// RoomsOf lists a player's games in progress: those waiting for their move, then the rest, the latest first.
func (h *Hub) RoomsOf(ctx context.Context, player string) ([]View, error) {
	if player == "" {
		return nil, nil
	}
	states, err := h.store.RoomsOf(ctx, player, mostRoomsListed)
	if err != nil {
		return nil, h.stored(err)
	}
	var urgent, others []View
	for _, state := range states {
		view, err := h.Room(Door{ID: state.WatchID, WatchOnly: true})
		switch {
		case errors.Is(err, ErrNoRoom): // It has just been deleted.
		case err != nil:
			return nil, err
		case view.State.AwaitsMoveBy(player):
			urgent = append(urgent, view)
		default:
			others = append(others, view)
		}
	}
	for _, views := range [][]View{urgent, others} {
		slices.SortStableFunc(views, func(a, b View) int { return cmp.Compare(b.State.MovedAt, a.State.MovedAt) })
	}
	return slices.Concat(urgent, others), nil
}

package hub

import (
	"context"
	"errors"
	"sync"

	"github.com/banmen/banmen/hub/room"
)

// openRooms gives a room to each game of the current round that needs one. They all start from one opening.
func (h *Hub) openRooms(ctx context.Context, v Visitor, d *draft) (rooms []room.State, err error) {
	start, err := h.planStart(d.Options.Game, d.Options.Options, d.Options.Moves)
	if err != nil {
		return nil, err
	}
	opening, games := start.History, d.Current().Pairings
	for i, game := range games {
		if !game.NeedsRoom() {
			continue
		}
		if err := h.limits.newRoomsPerAddress.Take(v.Address); err != nil {
			return nil, err
		}
		if len(rooms) == 0 {
			if opening, err = h.drawStart(ctx, start); err != nil {
				return nil, err
			}
		}
		state := h.begin(opening, room.State{
			Seats: game.Players, Settings: settingsFor(d.Options, start), Fixture: &room.Fixture{Event: d.ID, Conduct: d.Conduct},
		})
		games[i].Room, games[i].Watch, rooms = state.ID, state.WatchID, append(rooms, state)
	}
	return rooms, nil
}

// directRooms brings the rooms into line with the event, and starts the timers of new ones, which a cluster leaves
// to the node that finds them overdue. If the store fails, the event is loaded again by its next visitor, which comes
// back here. The caller has the turn.
func (e *hall) directRooms() {
	state, rooms := e.current()
	orders := state.Orders(rooms)
	// The rooms were read after the event, so they may be following a newer one.
	if len(orders) > 0 {
		if e.loaded, _ = e.isNewest(); !e.loaded {
			return
		}
	}
	// All at once, so that they share a commit and every clock stops together.
	var group sync.WaitGroup
	failures := make([]error, len(state.Current().Watches()))
	for i, watchID := range state.Current().Watches() {
		door := Door{ID: watchID, WatchOnly: true}
		if order, owed := orders[watchID]; owed {
			group.Go(func() { _, failures[i] = e.hub.do(door, order) })
		} else if r := rooms[watchID]; r != nil && r.Restless() && e.hub.shared == nil && e.hub.liveTable(watchID) == nil {
			_, failures[i] = e.hub.Room(door)
		}
	}
	group.Wait()
	e.loaded = !errors.Is(errors.Join(failures...), ErrUnavailable)
}

// detachRoom readies an event for the deletion of one of its rooms, which until now may hold the only copy of a result.
// A game that is still open is left for an organiser to rule on.
func (h *Hub) detachRoom(id, watchID string) error {
	err := h.withTurnAt(id, func(e *hall) error {
		return e.change(h.life, Visitor{}, func(d *draft) error {
			for i, game := range d.Current().Pairings {
				if game.Watch == watchID {
					d.Current().Pairings[i].Room = ""
				}
			}
			return nil
		})
	})
	if errors.Is(err, ErrNoEvent) {
		return nil
	}
	return err
}

// tellEvent passes a room's stored state on to its event, if that is in memory. One that is not reads it on loading.
func (h *Hub) tellEvent(state *room.State) {
	h.halls.mu.Lock()
	e := h.halls.byID[state.Fixture.Event]
	h.halls.mu.Unlock()
	if e == nil {
		return
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	if e.keepRoom(state); state.Status() == room.Over {
		e.derived = nil
	}
	if e.derived == nil || len(e.projectors) > 0 {
		e.publishSoon()
	}
}

func (e *hall) keepRoom(state *room.State) {
	if known := e.rooms[state.WatchID]; known == nil || known.Seq < state.Seq {
		e.rooms[state.WatchID] = state
	}
}

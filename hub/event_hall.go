package hub

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"sync"
	"sync/atomic"
	"time"

	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

// mostBoards is how many of a round's games a projector shows live.
const mostBoards = 8

// hall is a club event in memory, with everyone who follows it.
type hall struct {
	hub *Hub
	id  string
	// holds is guarded by hub.halls.mu.
	holds int

	// turn is held from deciding a change until it is stored and the rooms have followed. It guards loaded.
	turn   sync.Mutex
	loaded bool

	// mu guards the rest. A move takes it, so it is never held while waiting.
	mu   sync.Mutex
	kept store.Event
	// base has what the view does not derive.
	base  protocol.EventView
	rooms event.Rooms
	// derived is the view, or nil when that is out of date.
	derived *protocol.EventView
	followers

	// stopListening and called are for news from other nodes.
	stopListening func()
	called        atomic.Bool
}

// load reads the event and its current rooms from the store, unless the copy here is current. The caller has the turn.
func (e *hall) load() error {
	if e.loaded {
		return nil
	}
	h := e.hub
	kept, err := h.store.Event(e.id)
	if errors.Is(err, store.ErrNotFound) {
		e.sendAway()
	}
	if err != nil {
		return h.found(err, ErrNoEvent)
	}
	base := protocol.EventView{Name: kept.Name, Options: kept.Options}
	if base.Rules, err = h.games.Find(kept.Options.Game); err != nil {
		return err
	}
	kept.Scoring = base.Rules.EventScoring()
	if base.Names, err = h.store.EventNames(context.WithoutCancel(h.life), e.id); err != nil {
		return h.stored(err)
	}
	code, _ := h.store.CodeFor(e.id, time.Now()) // The link works without one.
	base.Code = code.Code
	var rooms []room.State
	for _, watchID := range kept.Current().Watches() {
		switch state, err := h.store.Room(watchID); {
		case err == nil:
			rooms = append(rooms, state)
		case !errors.Is(err, store.ErrNotFound): // The host may have closed it.
			return h.stored(err)
		}
	}
	e.loaded = true
	e.adopt(kept, base, rooms)
	return nil
}

// adopt makes a stored event the hall's own, has its rooms follow, and shows it. The caller has the turn.
func (e *hall) adopt(kept store.Event, base protocol.EventView, rooms []room.State) {
	e.mu.Lock()
	if len(kept.Rounds) > len(e.kept.Rounds) && e.kept.ID != "" {
		for _, watchID := range e.kept.Current().Watches() {
			delete(e.rooms, watchID)
		}
	}
	for _, state := range rooms {
		e.keepRoom(&state)
	}
	e.kept, e.base, e.derived = kept, base, nil
	e.mu.Unlock()

	e.directRooms()
	e.mu.Lock()
	defer e.mu.Unlock()
	e.publishSoon()
}

// current is the event with the results that its rooms have reached, and those rooms. The caller may change both.
func (e *hall) current() (event.State, event.Rooms) {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.collected(), maps.Clone(e.rooms)
}

func (e *hall) collected() event.State {
	state := e.kept.Clone()
	state.Collect(e.rooms)
	return state
}

func (e *hall) view() protocol.EventView {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.derive()
}

// derive gives the view. The caller holds mu.
func (e *hall) derive() protocol.EventView {
	if e.derived == nil {
		view := e.base
		view.State = e.collected()
		view.Ranking, view.Version = view.Standings(), fmt.Sprintf("%d.%d", e.kept.Rev, view.Current().Open())
		e.derived = &view
	}
	view := *e.derived
	for i, game := range view.Current().Pairings {
		if state := e.rooms[game.Watch]; state != nil && len(view.Boards) < mostBoards {
			view.Boards = append(view.Boards, protocol.Board{Number: i + 1, Position: protocol.PositionOf(state.History)})
		}
	}
	return view
}

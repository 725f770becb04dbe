package hub

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"time"

	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/store"
)

// An event's code lasts from its announcement to its last round: any change gives it a new one in its last day.
const (
	eventCodeLife      = 14 * 24 * time.Hour
	eventCodeLeastLeft = 24 * time.Hour
)

// draft is an event while a change is decided.
type draft struct {
	store.Event
	rooms event.Rooms
	// names are as they were, and renamed has the changes to them.
	names, renamed map[string]string
}

// organise is changeEvent for what only an organiser may do.
func (h *Hub) organise(ctx context.Context, v Visitor, id string, change func(*draft) error) (protocol.EventView, error) {
	return h.changeEvent(ctx, v, id, func(d *draft) error {
		if !d.Organises(v.ID) {
			return event.ErrNotOrganiser
		}
		return change(d)
	})
}

// changeEvent is the way of every change to an event: decide, store it with any new rooms, and only then show it.
func (h *Hub) changeEvent(ctx context.Context, v Visitor, id string, change func(*draft) error) (view protocol.EventView, err error) {
	if v.ID == "" {
		return view, ErrNoToken
	}
	if err := h.limits.eventChanges.Take(v.limitKey()); err != nil {
		return view, err
	}
	err = h.withTurnAt(id, func(e *hall) error {
		err := e.change(ctx, v, change)
		view = e.view()
		return err
	})
	return view, err
}

func (h *Hub) withTurnAt(id string, act func(*hall) error) error {
	e, err := h.holdEvent(id)
	if err != nil {
		return err
	}
	defer e.release()
	e.turn.Lock()
	defer e.turn.Unlock()
	if err := e.load(); err != nil {
		return err
	}
	return act(e)
}

// change decides again whenever another node got there first. It needs the turn, which is enough for reading kept and base.
func (e *hall) change(ctx context.Context, v Visitor, change func(*draft) error) error {
	for {
		if err := e.try(ctx, v, change); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

func (e *hall) try(ctx context.Context, v Visitor, change func(*draft) error) error {
	h, base := e.hub, e.base
	d := &draft{Event: e.kept, names: base.Names, renamed: map[string]string{}}
	d.State, d.rooms = e.current()
	if err := change(d); err != nil {
		return err
	}
	rooms, err := h.openRooms(ctx, v, d)
	if err != nil {
		return err
	}
	d.Rev++
	if err := h.store.SaveEvent(d.Event, d.renamed, rooms); err != nil {
		e.loaded = false
		switch unread := e.load(); {
		case errors.Is(err, store.ErrConflict):
			return cmp.Or(unread, err)
		case unread != nil || !e.has(d): // The commit may have landed all the same.
			return h.stored(err)
		}
	}
	defer h.peers.Shout(eventSubject(e.id), lookAgain)
	if code, err := h.codeFor(e.id, eventCodeLife, eventCodeLeastLeft); err == nil {
		base.Code = code.Code
	}
	base.Names = maps.Clone(base.Names)
	maps.Copy(base.Names, d.renamed)
	e.adopt(d.Event, base, rooms)
	h.renameInRooms(d)
	return nil
}

// has reports whether the stored event is this draft, and not another node's.
func (e *hall) has(d *draft) bool {
	for player, name := range d.renamed {
		if e.base.Names[player] != name {
			return false
		}
	}
	return e.kept.Rev == d.Rev && bytes.Equal(encode(e.kept.State), encode(d.State))
}

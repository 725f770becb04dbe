package hub

import (
	"errors"
	"maps"
	"slices"

	"github.com/banmen/banmen/hub/store"
)

func eventSubject(id string) string { return "event " + id }

func (h *Hub) liveHalls() []*hall {
	h.halls.mu.Lock()
	defer h.halls.mu.Unlock()
	return slices.Collect(maps.Values(h.halls.byID))
}

// catchUp is load, but also finds what other nodes have done to the event and its rooms. The caller has the turn.
func (e *hall) catchUp() error {
	h := e.hub
	if h.shared == nil || !e.loaded {
		return e.load()
	}
	newest, err := e.isNewest()
	if err != nil {
		return err
	}
	if e.loaded = newest; !newest {
		return e.load()
	}
	heads, err := h.shared.Heads(e.kept.Current().Watches()...)
	if err != nil {
		return h.stored(err)
	}
	_, known := e.current()
	for watchID, head := range heads {
		if known[watchID] != nil && known[watchID].Seq >= head {
			continue
		}
		switch state, err := h.store.Room(watchID); {
		case err == nil:
			h.tellEvent(&state)
		case !errors.Is(err, store.ErrNotFound):
			return h.stored(err)
		}
	}
	e.directRooms() // Another node's order may have come late, and that node may be dead.
	return nil
}

// isNewest reports whether no other node has changed or deleted the event. The caller has the turn.
func (e *hall) isNewest() (bool, error) {
	if e.hub.shared == nil {
		return true, nil
	}
	rev, err := e.hub.store.EventRev(e.id)
	return err == nil && rev == e.kept.Rev, e.hub.found(err, nil)
}

// catchUpSoon makes one look of any number of calls that come while the last is under way.
func (e *hall) catchUpSoon() {
	if e.called.Swap(true) {
		return
	}
	e.hub.spawn(func() {
		e.turn.Lock()
		defer e.turn.Unlock()
		e.called.Store(false)
		_ = e.catchUp() // The next look tries again.
	})
}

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
	rev, err := h.store.EventRev(e.id)
	if failure := h.found(err, nil); failure != nil {
		return failure
	}
	if e.loaded = err == nil && rev == e.kept.Rev; !e.loaded {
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
	return nil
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

package hub

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/banmen/banmen/engine/problem"
)

// ErrNoRoom answers a link that leads to no room.
var ErrNoRoom = problem.New("not_found.room", "There is no such room. The link may be mistyped, or its maker has replaced it.")

// Door is a way into a room: its invite, or its watch link.
type Door struct {
	ID string
	// WatchOnly says that ID is a watch id. It shows the board, and gives no seat and no chat.
	WatchOnly bool
}

// hold brings the room behind a door into memory, where it stays until released.
func (h *Hub) hold(door Door) (*table, error) {
	watchID := door.ID
	if !door.WatchOnly {
		var err error
		if watchID, err = h.store.WatchID(door.ID); err != nil {
			return nil, h.found(err, ErrNoRoom)
		}
	}
	h.mu.Lock()
	t := h.tables[watchID]
	if t == nil {
		t = newTable(h, watchID)
		h.tables[watchID] = t
	}
	t.holds++
	h.mu.Unlock()

	// The table is registered before it loads, so that no other copy can change the room in between.
	if err := t.ensureCurrent(); err != nil {
		t.release()
		return nil, err
	}
	return t, nil
}

// retain adds a hold on a table that the caller already holds.
func (t *table) retain() {
	t.hub.mu.Lock()
	defer t.hub.mu.Unlock()
	t.holds++
}

// release lets an idle room leave memory.
func (t *table) release() {
	t.hub.mu.Lock()
	defer t.hub.mu.Unlock()
	if t.holds--; t.holds == 0 {
		delete(t.hub.tables, t.watchID)
		t.remote.hangUp()
	}
}

func (h *Hub) liveTable(watchID string) *table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.tables[watchID]
}

// whileHeld does something to a room only if it is in memory, and keeps it there meanwhile.
func (h *Hub) whileHeld(watchID string, act func(*table) error) error {
	h.mu.Lock()
	t := h.tables[watchID]
	if t != nil {
		t.holds++
	}
	h.mu.Unlock()
	if t == nil {
		return nil
	}
	defer t.release()
	return act(t)
}

func (h *Hub) liveTables() []*table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Collect(maps.Values(h.tables))
}

// resume loads the rooms that will not wait for a visitor. Loading starts their timers, and lists the public ones.
func (h *Hub) resume(ctx context.Context) error {
	watchIDs, err := h.store.RoomsToResume(ctx, time.Now().Add(-listedFor))
	if err != nil {
		return fmt.Errorf("finding the games in progress: %w", err)
	}
	for _, watchID := range watchIDs {
		if _, err := h.Room(Door{ID: watchID, WatchOnly: true}); err != nil {
			h.log.Error("a room could not be resumed", "error", err)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

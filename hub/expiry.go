package hub

import (
	"context"
	"slices"
	"time"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/store"
)

const (
	// The first round waits, so that everyone has reconnected and shows as present.
	firstExpiry = time.Minute
	expireEvery = time.Hour
	// Between batches, expiry rests for this many times as long as the batch took.
	expiryRest = 4
	// reprieve is long enough to outlast a node's being down for a while.
	reprieve = 24 * time.Hour
)

func (h *Hub) keepExpiring() {
	for sleep(h.life, firstExpiry); h.life.Err() == nil; sleep(h.life, expireEvery) {
		_ = h.Expire(h.life, time.Now()) // It is logged, and the next round tries again.
	}
}

// Expire removes what is too old at a time, a small batch at a time. It spares rooms and guests that are in use.
func (h *Hub) Expire(ctx context.Context, now time.Time) error {
	err := h.reprieveGuests(ctx, now)
	if err == nil {
		err = inBatches(ctx, func() (bool, error) { return h.store.ExpireLeftovers(now) })
	}
	if err == nil {
		err = inBatches(ctx, func() (bool, error) { return h.expireChat(now) })
	}
	if err == nil {
		err = expireStale(ctx, now, h.store.StaleRooms, h.expireRooms)
	}
	if err == nil {
		err = expireStale(ctx, now, h.store.StaleGuests, h.expireGuests)
	}
	return h.stored(err)
}

func inBatches(ctx context.Context, batch func() (more bool, err error)) error {
	for ctx.Err() == nil {
		began := time.Now()
		if more, err := batch(); !more || err != nil {
			return err
		}
		sleep(ctx, expiryRest*time.Since(began))
	}
	return ctx.Err()
}

func expireStale(ctx context.Context, now time.Time, list func(context.Context, time.Time) ([]string, error), expire func(time.Time, []string) error) error {
	stale, err := list(ctx, now)
	if len(stale) == 0 || err != nil {
		return err
	}
	return inBatches(ctx, func() (bool, error) {
		batch := stale[:min(len(stale), store.ExpiryBatch)]
		stale = stale[len(batch):]
		return len(stale) > 0, expire(now, batch)
	})
}

func (h *Hub) expireChat(now time.Time) (more bool, err error) {
	removed, err := h.store.ExpireChat(now)
	if err != nil {
		return false, err
	}
	for _, gone := range removed {
		h.peers.Tell(gone.WatchID, chatChanged)
		if t := h.liveTable(gone.WatchID); t != nil {
			t.dropChat(func(line protocol.Chat) bool { return line.ID == gone.ID })
		}
	}
	return len(removed) > 0, nil
}

// expireRooms takes the turn at each room that is not in memory, so a visitor who comes just then waits for the outcome.
func (h *Hub) expireRooms(now time.Time, watchIDs []string) error {
	var idle []string
	watchIDs = slices.DeleteFunc(watchIDs, h.attendedElsewhere)
	h.mu.Lock()
	for _, watchID := range watchIDs {
		if h.tables[watchID] == nil {
			t := newTable(h, watchID)
			h.tables[watchID], t.holds, idle = t, 1, append(idle, watchID)
			t.takeTurn()
			defer t.release()
			defer t.endTurn()
		}
	}
	h.mu.Unlock()
	removed, err := h.store.ExpireRooms(now, idle)
	h.lobby.delist(removed...)
	return err
}

func (h *Hub) expireGuests(now time.Time, players []string) error {
	removed, err := h.store.ExpireGuests(now, slices.DeleteFunc(players, h.clients.connected))
	for _, player := range removed {
		h.announce(notice{SignedOut: player}) // If they have only just connected, they come back as a newcomer.
	}
	return err
}

// reprieveGuests keeps this node's guests from the other nodes' expiry, which cannot see that they are connected.
func (h *Hub) reprieveGuests(ctx context.Context, now time.Time) error {
	if h.shared == nil {
		return nil
	}
	return expireStale(ctx, now.Add(reprieve), h.store.StaleGuests, func(until time.Time, players []string) error {
		return h.shared.KeepGuests(until, slices.DeleteFunc(players, func(id string) bool { return !h.clients.connected(id) }))
	})
}

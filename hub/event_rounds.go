package hub

import (
	"context"
	"time"

	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
)

// StartRound pairs the next round, and seats its players.
func (h *Hub) StartRound(ctx context.Context, v Visitor, id string, wanted protocol.NewRound) (protocol.EventView, error) {
	return h.organise(ctx, v, id, func(d *draft) error { return d.StartRound(wanted.Relax) })
}

// AdjustEvent changes an event's settings, in its rooms too.
func (h *Hub) AdjustEvent(ctx context.Context, v Visitor, id string, wanted event.Settings) (protocol.EventView, error) {
	return h.organise(ctx, v, id, func(d *draft) error { return d.Adjust(wanted) })
}

// Swap exchanges two players whose games have not begun.
func (h *Hub) Swap(ctx context.Context, v Visitor, id string, wanted protocol.Swap) (protocol.EventView, error) {
	return h.organise(ctx, v, id, func(d *draft) error {
		return d.Swap(wanted.Players[0], wanted.Players[1], wanted.Relax, func(watchID string) bool {
			return d.rooms[watchID] != nil && !d.rooms[watchID].Untouched()
		})
	})
}

// Rule sets or corrects a game's result, and ends it if it is still on.
func (h *Hub) Rule(ctx context.Context, v Visitor, id string, round, board int, ruling event.Ruling) (protocol.EventView, error) {
	return h.organise(ctx, v, id, func(d *draft) error {
		return d.Rule(round, board, ruling, v.ID, time.Now().UTC().Truncate(time.Second))
	})
}

// RingBell ends the current round.
func (h *Hub) RingBell(ctx context.Context, v Visitor, id string, wanted protocol.Bell) (protocol.EventView, error) {
	return h.organise(ctx, v, id, func(d *draft) error { return d.Ring(wanted.Score) })
}

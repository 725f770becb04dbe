package hub

import (
	"errors"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/store"
)

// EventRecords gives an event's finished games that were played in rooms, in order, under the event's names.
func (h *Hub) EventRecords(v Visitor, view protocol.EventView) (records []engine.Record, err error) {
	if err := h.limits.eventDownloads.Take(v.limitKey()); err != nil {
		return nil, err
	}
	for _, round := range view.Rounds {
		for _, game := range round.Pairings {
			if game.Watch == "" || game.Result == nil {
				continue
			}
			state, err := h.store.Room(game.Watch)
			if errors.Is(err, store.ErrNotFound) || err == nil && (state.Untouched() || !state.Result.Counts()) {
				continue
			}
			if err != nil {
				return nil, h.stored(err)
			}
			played, err := h.Game(state.GameID)
			if err != nil {
				return nil, err
			}
			played.Result = *game.Result.ForRoom()
			record := played.Record()
			record.Event, record.Names = view.Name, [2]string{view.Names[game.Players[0]], view.Names[game.Players[1]]}
			records = append(records, record)
		}
	}
	return records, nil
}

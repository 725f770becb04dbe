package hub

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

// gamesPerRead keeps a download from holding a connection to the store, or all of someone's games, at once.
const gamesPerRead = 1000

// PersonalData is what is stored about a visitor, by kind, apart from their finished games.
func (h *Hub) PersonalData(ctx context.Context, v Visitor) (map[string]any, error) {
	if v.ID == "" {
		return nil, ErrNoToken
	}
	if err := h.limits.downloads.Take(v.limitKey()); err != nil {
		return nil, err
	}
	stored, err := h.store.Personal(ctx, v.ID)
	if err != nil {
		return nil, h.stored(err)
	}
	views, err := h.RoomsOf(ctx, v.ID)
	rooms := make([]protocol.Listing, len(views))
	for i, view := range views {
		rooms[i] = protocol.Listing{Room: view.State.ID, Snapshot: view.Snapshot}
	}
	data := map[string]any{"rooms": rooms}
	for kind, rows := range stored {
		data[kind] = rows
	}
	return data, err
}

// EachPersonalGame visits all of a player's finished games, the latest first.
func (h *Hub) EachPersonalGame(ctx context.Context, player string, visit func(protocol.PersonalGame) error) error {
	for after := ""; ; {
		games, err := h.FinishedGames(ctx, Filter{Player: player}, after, gamesPerRead)
		if len(games) == 0 || err != nil {
			return err
		}
		for _, g := range games {
			err := visit(protocol.PersonalGame{
				ID: g.ID, Game: g.History.Rules().ID(), Players: g.Players, Moves: g.History.Transcript(),
				Result: g.Result, Public: g.Public, Ended: g.Ended.UTC().Truncate(time.Second),
			})
			if after = g.ID; err != nil {
				return err
			}
		}
	}
}

// Forget gives up a player's games in progress, deletes what is stored about them, and signs all their devices out.
// Their finished games stay for their opponents, without the name.
func (h *Hub) Forget(ctx context.Context, player string) error {
	if player == "" {
		return ErrNoToken
	}
	if _, err := h.store.Player(player); errors.Is(err, store.ErrNotFound) {
		return nil // A guest who has done nothing yet is not stored.
	}
	// Games come first: after a failure the player is still there to try again.
	if err := h.leaveEvents(ctx, player); err != nil {
		return err
	}
	if err := h.giveUpGames(ctx, player); err != nil {
		return err
	}
	if err := h.changePolicy(func() error { return h.store.Forget(player) }); err != nil {
		return err
	}
	h.announce(notice{Forgotten: player, Renamed: []string{player}})
	return nil
}

// giveUpGames aborts each game that can still be aborted, and resigns the rest.
func (h *Hub) giveUpGames(ctx context.Context, player string) error {
	states, err := h.store.RoomsOf(ctx, player, math.MaxInt32)
	for _, state := range states {
		for _, action := range []room.Action{room.Abort, room.Resign} {
			_, err := h.do(Door{ID: state.WatchID, WatchOnly: true}, room.Command{Action: action, Player: player})
			if errors.Is(err, ErrUnavailable) {
				return err
			}
		}
	}
	return h.stored(err)
}

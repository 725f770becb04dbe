package hub

import (
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"time"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// What the host can do. The caller has made sure that it is the host who asks.

// RecoveryLife is how long a link from the host works. It may have to wait in someone's inbox.
const RecoveryLife = 24 * time.Hour

var errNoSuchPlayer = problem.New("not_found.host_player", "No player has that id. “banmen host players NAME” finds it.")

// AllRooms lists the rooms that are in use or whose game is not over, the most recently active first.
func (h *Hub) AllRooms(ctx context.Context, most int) ([]protocol.Listing, error) {
	states, err := h.store.OngoingRooms(ctx, most)
	if err != nil {
		return nil, h.stored(err)
	}
	listings := []protocol.Listing{}
	for _, state := range states {
		switch listing, err := h.listing(state.WatchID); {
		case err == nil:
			listings = append(listings, listing)
		case !errors.Is(err, ErrNoRoom):
			return nil, err
		}
	}
	for _, t := range h.liveTables() {
		if !t.current.Load() || len(listings) >= most {
			continue
		}
		if view := t.view(); view.State.Status() == room.Over {
			listings = append(listings, protocol.Listing{Room: view.State.ID, Snapshot: view.Snapshot})
		}
	}
	return listings, nil
}

// listing does not load the room, which would bring a deserted one back to the lobby.
func (h *Hub) listing(watchID string) (protocol.Listing, error) {
	t := h.liveTable(watchID)
	if t == nil || !t.current.Load() {
		state, err := h.store.Room(watchID)
		if err != nil {
			return protocol.Listing{}, h.found(err, ErrNoRoom)
		}
		t = newTable(h, watchID)
		arrivals, err := t.lookUpArrivals(&state)
		if err = cmp.Or(err, t.loadElsewhere()); err != nil {
			return protocol.Listing{}, err
		}
		t.state = &state
		t.reseat(arrivals)
	}
	view := t.view()
	return protocol.Listing{Room: view.State.ID, Snapshot: view.Snapshot}, nil
}

// CloseRoom deletes a room, named by its invite or its watch id, with its chat and any game in progress.
func (h *Hub) CloseRoom(id string) error {
	t, err := h.hold(Door{ID: id})
	if errors.Is(err, ErrNoRoom) {
		t, err = h.hold(Door{ID: id, WatchOnly: true})
	}
	if err != nil {
		return err
	}
	defer t.release()
	if fixture := t.view().State.Fixture; fixture != nil {
		if err := h.detachRoom(fixture.Event, t.watchID); err != nil {
			return err
		}
	}
	return t.remove()
}

// FindPlayers lists the players with a text as their id or in their name. Without one, it lists those who are
// banned or connected.
func (h *Hub) FindPlayers(ctx context.Context, text string, most int) (found []protocol.FoundPlayer, err error) {
	banned := h.policy.Load().Banned
	ids := slices.Concat(slices.Sorted(maps.Keys(banned)), h.clients.keys())
	if text != "" {
		if ids, err = h.store.FindPlayers(ctx, text, most); err != nil {
			return nil, h.stored(err)
		}
	}
	for _, id := range ids {
		player, err := h.Player(id)
		if err != nil {
			return nil, err
		}
		if player.Name != "" && len(found) < most {
			found = append(found, protocol.FoundPlayer{Player: player, Online: h.clients.connected(id), Banned: banned[id]})
		}
	}
	return found, nil
}

// KnownPlayer is Player for someone who must be stored, and not deleted.
func (h *Hub) KnownPlayer(id string) (protocol.Player, error) {
	player, err := h.Player(id)
	if err == nil && (player.Name == "" || player.Computer > 0) {
		err = errNoSuchPlayer
	}
	return player, err
}

// Ban refuses a player's every token from now on, closes their sockets and deletes their chat.
func (h *Hub) Ban(player string) error {
	return h.changePolicy(func() error { return h.store.Ban(player) })
}

// Unban lets a player back in.
func (h *Hub) Unban(player string) error {
	return h.changePolicy(func() error { return h.store.Unban(player) })
}

// BeginRecovery gives a handover's secret for a player who has lost their cookie. With it, the owner of a claimed
// name can also choose a new password.
func (h *Hub) BeginRecovery(player string) (secret string, err error) {
	secret = NewToken()
	return secret, h.stored(h.store.CreateHandover(player, secret, time.Now().Add(RecoveryLife), true))
}

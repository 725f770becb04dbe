package hub

import (
	"errors"
	"maps"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

// playerAt is someone as a room shows them: in an event's room, under the name that they have in the event.
func (h *Hub) playerAt(state *room.State, id string) (protocol.Player, error) {
	player, err := h.Player(id)
	if err != nil || state.Fixture == nil {
		return player, err
	}
	name, err := h.store.NameInEvent(state.Fixture.Event, id)
	if !errors.Is(err, store.ErrNotFound) {
		player = goingBy(player, name)
	}
	return player, h.found(err, nil)
}

// goingBy drops the mark of a claimed name along with that name, or anyone could wear it under another's.
func goingBy(player protocol.Player, name string) protocol.Player {
	player.Name, player.Claimed = name, player.Claimed && name == player.Name
	return player
}

func (t *table) seatedByID() map[string]protocol.Player {
	return map[string]protocol.Player{t.seated[0].ID: t.seated[0].Player, t.seated[1].ID: t.seated[1].Player}
}

// keepingEventNames leaves the two players out of a renaming, so that they cannot undo the organiser's.
func (t *table) keepingEventNames(players map[string]protocol.Player) map[string]protocol.Player {
	players = maps.Clone(players)
	for _, id := range t.state.Seats {
		if players[id].Name != "" { // Someone who is deleted has no name anywhere.
			delete(players, id)
		}
	}
	return players
}

// renameInRooms shows the names that a change to an event gave, in the current round's rooms that are in memory.
func (h *Hub) renameInRooms(d *draft) {
	for id := range d.renamed {
		if game, _ := d.Current().Find(id); game != nil && game.Watch != "" {
			h.peers.Tell(game.Watch, namesChanged)
			_ = h.whileHeld(game.Watch, (*table).readNames) // Failing that, they show once the room is next loaded.
		}
	}
}

// readNames looks the two players up afresh. It takes the turn to wait for a table that is loading.
func (t *table) readNames() (err error) {
	t.takeTurn()
	defer t.endTurn()
	if err := t.load(); err != nil {
		return err
	}
	players := map[string]protocol.Player{}
	for _, id := range t.state.Seats {
		if players[id], err = t.hub.playerAt(t.state, id); err != nil {
			return err
		}
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	t.showPlayers(players)
	return nil
}

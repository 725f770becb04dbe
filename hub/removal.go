package hub

import (
	"slices"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// remove deletes a table's room, and sends everyone at it away.
func (t *table) remove() error {
	t.takeTurn()
	defer t.endTurn()
	if err := t.load(); err != nil {
		return err
	}
	// Whatever the outcome, the store has the last word.
	t.current.Store(false)
	if err := t.hub.store.RemoveRoom(t.watchID); err != nil {
		return t.hub.stored(err)
	}
	t.vanish()
	t.hub.peers.Shout(t.watchID, lookAgain)
	return nil
}

// vanish follows the deletion of a table's room. The caller has the turn.
func (t *table) vanish() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for _, c := range t.viewers() {
		c.Close(protocol.CloseGone, "the host closed the room")
	}
	// Until its last holder leaves, the table has a game that is over and no invite: it runs no clock and lets nobody in.
	over, _ := t.state.Apply(room.Event{Kind: room.Ended, At: t.hub.clock.Now(), Result: &room.Result{Reason: room.Aborted}})
	over.ID = ""
	t.state = &over
	t.publish()
	t.keepGoing()
}

// dropChat follows a deletion from the store. It waits for lines that are on their way from there, and for a table that is loading.
func (t *table) dropChat(unwanted func(protocol.Chat) bool) {
	t.chat.speaking.Lock()
	defer t.chat.speaking.Unlock()
	t.takeTurn()
	defer t.endTurn()
	t.mu.Lock()
	defer t.mu.Unlock()
	t.chat.lines = slices.DeleteFunc(t.chat.lines, unwanted)
}

// dismiss closes a player's sockets, and follows the deletion of their chat from the store.
func (h *Hub) dismiss(player, reason string) {
	h.clients.closePlayer(player, protocol.CloseTurnedOut, reason)
	for _, t := range h.liveTables() {
		t.dropChat(func(line protocol.Chat) bool { return line.Player == player })
	}
}

func (l *lobby) delist(watchIDs ...string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, watchID := range watchIDs {
		delete(l.listings, watchID)
		l.changed = true
	}
}

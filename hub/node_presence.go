package hub

import (
	"slices"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// attendance is who is at a room on one node.
type attendance struct {
	// Players are sorted, so that swapping sides changes nothing.
	Players    [2]string
	Spectators int
}

func (r *remote) has(player string) bool {
	return r != nil && player != "" && slices.ContainsFunc(r.elsewhere, func(a attendance) bool { return slices.Contains(a.Players[:], player) })
}

func (r *remote) spectators() (count int) {
	if r != nil {
		for _, a := range r.elsewhere {
			count += a.Spectators
		}
	}
	return count
}

// pinAttendance needs mu.
func (t *table) pinAttendance() {
	if t.remote == nil {
		return
	}
	here := attendance{Spectators: t.spectators()}
	for side, player := range t.state.Seats {
		if len(t.invited[player]) > 0 {
			here.Players[side] = player
		}
	}
	slices.Sort(here.Players[:])
	switch here {
	case t.remote.pinned:
	case attendance{}:
		t.hub.peers.Pin(t.watchID, nil)
	default:
		t.hub.peers.Pin(t.watchID, encode(here))
	}
	t.remote.pinned = here
}

// tellOfLeaving starts a player's absence afresh on every node, since a brief visit's pin may be gone before they look.
// It needs mu.
func (t *table) tellOfLeaving(c *client) {
	if t.remote != nil && t.isSeated(c) && t.state.Status() == room.Playing {
		t.hub.peers.Tell(t.watchID, []byte(playerLeft+c.ID))
	}
}

// pinned reads the other nodes' notes on a subject.
func (h *Hub) pinned[Note any](subject string) ([]Note, error) {
	encoded, err := h.shared.Pins(subject)
	return decodeEach[Note](encoded), h.stored(err)
}

// decodeEach leaves out what it cannot read, such as a newer version's.
func decodeEach[T any](encoded [][]byte) (values []T) {
	for _, data := range encoded {
		var value T
		if json.Unmarshal(data, &value) == nil {
			values = append(values, value)
		}
	}
	return values
}

// attendedElsewhere is true in doubt.
func (h *Hub) attendedElsewhere(watchID string) bool {
	if h.shared == nil {
		return false
	}
	elsewhere, err := h.pinned[attendance](watchID)
	return len(elsewhere) > 0 || err != nil
}

// loadElsewhere is for a table that nobody sees yet.
func (t *table) loadElsewhere() (err error) {
	if t.remote != nil {
		t.remote.elsewhere, err = t.hub.pinned[attendance](t.watchID)
	}
	return err
}

// readElsewhere shows who has come to the room or left it on other nodes.
func (t *table) readElsewhere() error {
	t.remote.reading.Lock()
	defer t.remote.reading.Unlock()
	elsewhere, err := t.hub.pinned[attendance](t.watchID)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	wasOnline, watching := [2]bool{t.online(engine.First), t.online(engine.Second)}, t.remote.spectators()
	t.remote.elsewhere = elsewhere
	for _, side := range engine.Sides {
		if t.online(side) != wasOnline[side] {
			t.playerCameOrLeft(t.seated[side].ID)
		}
	}
	if t.remote.spectators() != watching {
		t.publishSoon()
	}
	return nil
}

package store

import (
	"context"

	"github.com/banmen/banmen/hub/room"
)

const (
	// stepInAfter is how long the node that saw a room's last event has to move for the computer.
	stepInAfter = 2 * room.Second
	// staleAfter is how long an event that starts someone's time may take to arrive. Past that, as from a node that
	// froze, it must be decided again, or they would pay for time in which they could not see it.
	staleAfter = 2 * room.Second
)

// due is when any node should look at a room whose last event was at a time, or nil if it waits for people.
func due(state *room.State, at room.Millis) *room.Millis {
	deadline, timed := state.Deadline(room.MaxLagAllowance)
	if _, owed := state.ComputerCommand(); owed && (!timed || at+stepInAfter < deadline) {
		return new(at + stepInAfter)
	}
	if timed {
		return &deadline
	}
	return nil
}

// freshUntil is nil for an entry that starts nobody's time.
func (e entry) freshUntil() *room.Millis {
	if _, timed := e.after.Deadline(0); timed && e.after.MovedAt == e.Event.At {
		return new(e.Event.At + staleAfter)
	}
	return nil
}

// Overdue hands this node some rooms that should have changed by themselves before a time. Should it fail too, they
// come due again.
func (s *Shared) Overdue(now room.Millis, most int) ([]string, error) {
	return all(context.Background(), s.urgent, column[string], `
		UPDATE heads SET due = $2 WHERE watch_id = ANY(ARRAY(
			SELECT watch_id FROM heads WHERE due < $1 ORDER BY due LIMIT $3 FOR UPDATE SKIP LOCKED
		)) RETURNING watch_id`, now, now+stepInAfter, most)
}

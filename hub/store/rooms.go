package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/banmen/banmen/hub/room"
)

// CreateRoom stores a new room.
func (s *Store) CreateRoom(state room.State) error {
	return s.write(func(db database) error { return s.createRoom(db, &state) })
}

func (s *Store) createRoom(db database, state *room.State) error {
	if err := saveRoom(db, state, time.Now()); err != nil {
		return err
	}
	return s.backend.beginLog(db, state)
}

// Append stores an event with the state that it led to, which must not change afterwards. A room has one append under
// way at a time. It gives ErrConflict if another node has changed the room. After any other error, only Room can tell
// whether the event was stored.
func (s *Store) Append(event room.Event, after *room.State) error {
	return s.backend.append(entry{Room: after.WatchID, Seq: after.Seq, Event: event, after: after})
}

// sequel is what must be written in the same transaction as an entry, and most often nil.
func (e entry) sequel() func(database) error {
	after := e.after
	switch {
	case after.Settings.Rated && finishes(e.Event, after):
		return func(db database) error { return rateGame(db, after, time.Now()) }
	case e.Event.Kind == room.Reinvited: // Invites are looked up in the tables alone.
		return func(db database) error {
			if err := db.run(`UPDATE finished_rooms SET invite = $1 WHERE watch_id = $2`, after.ID, after.WatchID); err != nil {
				return err
			}
			return db.run(`UPDATE rooms SET id = $1 WHERE watch_id = $2`, after.ID, after.WatchID)
		}
	}
	return nil
}

// Room is a room with every stored event applied.
func (s *Store) Room(watchID string) (room.State, error) { return s.backend.room(watchID) }

// WatchID finds the room behind an invite.
func (s *Store) WatchID(invite string) (string, error) {
	return one(s.readers, column[string], `SELECT watch_id FROM invites WHERE id = $1`, invite)
}

// RoomsOf lists the rooms where a player sits and the game is not over, the most recently active first.
// The seats and the status are up to date, but in a cluster the last moves may be missing.
func (s *Store) RoomsOf(ctx context.Context, player string, most int) ([]room.State, error) {
	// The journal's rooms are laid over the table's, so that the home page costs no write.
	recent := s.journal.states(seating(player))
	folded, err := all(ctx, s.readers, s.scanRoom, `
		SELECT state FROM rooms WHERE ongoing AND player0 = $1 OR ongoing AND player1 = $1
		ORDER BY active_at DESC LIMIT $2`, player, most)
	if err != nil {
		return nil, err
	}
	var states []room.State
	seen := map[string]bool{}
	for _, state := range slices.Concat(recent, folded) {
		if newest := s.journal.latest(state.WatchID); newest != nil {
			state = *newest
		}
		if _, seated := state.SideOf(player); seated && state.Status() != room.Over && !seen[state.WatchID] {
			states = append(states, state)
		}
		seen[state.WatchID] = true
	}
	return states[:min(len(states), most)], nil
}

// RoomsToResume lists the watch ids of rooms that need attention after a start: those that change by themselves,
// and public ones active since a time. Some may turn out to need none. A cluster finds the first kind by Shared.Overdue.
func (s *Store) RoomsToResume(ctx context.Context, since time.Time) ([]string, error) {
	var ids []string
	for _, state := range s.journal.states(func(u *unfolded) bool { return u.state.Restless() || u.state.Settings.Public }) {
		ids = append(ids, state.WatchID)
	}
	folded, err := all(ctx, s.readers, column[string], `
		SELECT watch_id FROM rooms WHERE restless AND $2
		UNION ALL SELECT watch_id FROM rooms WHERE ongoing AND public AND active_at >= $1`, since.UnixMilli(), s.Shared() == nil)
	return append(ids, folded...), err
}

// foldedRoom may miss a room that moves between the two tables meanwhile.
func (s *Store) foldedRoom(watchID string) (room.State, error) {
	state, err := one(s.readers, s.scanRoom, `SELECT state FROM rooms WHERE watch_id = $1`, watchID)
	if errors.Is(err, ErrNotFound) {
		return s.finishedRoom(watchID)
	}
	return state, err
}

func (s *Store) scanRoom(rows row) (room.State, error) {
	encoded, err := column[[]byte](rows)
	if err != nil {
		return room.State{}, err
	}
	return room.Decode(encoded, s.games)
}

func saveRoom(db database, state *room.State, activeAt time.Time) error {
	encoded, err := state.Encode()
	if err != nil {
		return err
	}
	if err := keepGuests(db, state, activeAt.UnixMilli()); err != nil {
		return err
	}
	expires := state.Unplayed() && state.Fixture == nil // An event's result may be in its room alone.
	return db.run(`
		INSERT INTO rooms (watch_id, id, state, player0, player1, ongoing, public, restless, active_at, unplayed)
		VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)
		ON CONFLICT (watch_id) DO UPDATE SET state = $3, player0 = $4, player1 = $5, ongoing = $6, restless = $8, active_at = $9, unplayed = $10`,
		state.WatchID, state.ID, string(encoded), state.Seats[0], state.Seats[1],
		state.Status() != room.Over, state.Settings.Public, state.Restless(), activeAt.UnixMilli(), expires)
}

package store

import (
	"database/sql"
	"slices"

	"github.com/banmen/banmen/hub/room"
)

// RemoveRoom deletes a room and its chat. Its finished games stay. It may have no append under way.
func (s *Store) RemoveRoom(watchID string) error {
	rooms := []string{watchID}
	_, err := s.removeEach(rooms, roomsAmong(rooms), func(db database, watchID string) (bool, error) {
		if removed, err := s.removeRoom(db, watchID, `DELETE FROM finished_rooms WHERE watch_id = $1`, watchID); removed || err != nil {
			return removed, err
		}
		return s.removeRoom(db, watchID, `DELETE FROM rooms WHERE watch_id = $1`, watchID)
	})
	return err
}

// removeRoom runs a deletion of a room's row, and if that finds it, deletes what hangs on it.
func (s *Store) removeRoom(db database, watchID, deletion string, args ...any) (bool, error) {
	removed, err := db.exec(deletion, args...)
	if !removed {
		return false, err
	}
	if err := s.backend.endLog(db, watchID); err != nil {
		return false, err
	}
	return true, db.run(`DELETE FROM chat WHERE room = $1`, watchID)
}

func roomsAmong(watchIDs []string) func(*unfolded) bool {
	return func(u *unfolded) bool { return slices.Contains(watchIDs, u.state.WatchID) }
}

// keepGuests puts off the expiry of a room's people: for good, once it has seen a move.
func keepGuests(db database, state *room.State, activeAt int64) error {
	idleSince := sql.NullInt64{Int64: activeAt, Valid: state.Unplayed()}
	return db.run(`UPDATE players SET idle_since = $1 WHERE id IN ($2, $3, $4) AND idle_since IS NOT NULL`,
		idleSince, state.Seats[0], state.Seats[1], state.Maker)
}

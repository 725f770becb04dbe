package store

import (
	"context"
	"slices"
	"time"
)

const day = 24 * time.Hour

// How long things are kept. A room goes well before its guests do.
const (
	unplayedRoomLife = 7 * day
	idleGuestLife    = 30 * day
	chatLife         = 30 * day
	reviewLife       = 90 * day
)

// ExpiryBatch is how many things one write removes, since moves wait for the commit that carries it.
const ExpiryBatch = 50

// What may expire, given the time before which it is too old as $1. A table whose rows need a room or a player to stay
// adds a condition here.
const (
	roomExpired = `unplayed AND active_at < $1`

	guestExpired = `idle_since < $1
		AND NOT EXISTS (SELECT 1 FROM games WHERE player0 = players.id)
		AND NOT EXISTS (SELECT 1 FROM games WHERE player1 = players.id)
		AND NOT EXISTS (SELECT 1 FROM rooms WHERE ongoing AND player0 = players.id)
		AND NOT EXISTS (SELECT 1 FROM rooms WHERE ongoing AND player1 = players.id)
		AND NOT EXISTS (SELECT 1 FROM event_people WHERE player = players.id)
		AND NOT EXISTS (SELECT 1 FROM chat WHERE player = players.id)
		AND NOT EXISTS (SELECT 1 FROM accounts WHERE player = players.id)
		AND NOT EXISTS (SELECT 1 FROM bans WHERE player = players.id)`
)

// leftovers are the rows that expire with no regard for anything else.
var leftovers = []struct {
	table, key, time string
	life             time.Duration
}{
	{"codes", "code", "expires_at", 0},
	{"handovers", "player", "expires_at", 0},
	{"reviews", "game, moves", "made_at", reviewLife},
}

func cutoff(now time.Time, life time.Duration) int64 { return now.Add(-life).UnixMilli() }

// ExpireLeftovers removes a batch of old codes, handovers and reviews, and reports whether there may be more.
func (s *Store) ExpireLeftovers(now time.Time) (more bool, err error) {
	err = s.write(func(db database) error {
		for _, l := range leftovers {
			removed, err := db.exec(`DELETE FROM `+l.table+` WHERE (`+l.key+`) IN (
				SELECT `+l.key+` FROM `+l.table+` WHERE `+l.time+` < $1 LIMIT $2)`, cutoff(now, l.life), ExpiryBatch)
			if more = more || removed; err != nil {
				return err
			}
		}
		return nil
	})
	return more, err
}

// Line names a line of chat.
type Line struct {
	WatchID string
	ID      int64
}

// ExpireChat removes a batch of old lines, and says which.
func (s *Store) ExpireChat(now time.Time) (removed []Line, err error) {
	err = s.write(func(db database) (err error) {
		removed, err = all(context.Background(), db, func(rows row) (line Line, err error) {
			err = rows.Scan(&line.WatchID, &line.ID)
			return line, err
		}, `DELETE FROM chat WHERE id IN (SELECT id FROM chat WHERE said_at < $1 LIMIT $2) RETURNING room, id`,
			cutoff(now, chatLife), ExpiryBatch)
		return err
	})
	return removed, err
}

// StaleRooms lists the watch ids of the rooms that look expired. Only ExpireRooms can tell for sure.
func (s *Store) StaleRooms(ctx context.Context, now time.Time) ([]string, error) {
	return all(ctx, s.readers, column[string], `SELECT watch_id FROM rooms WHERE `+roomExpired, cutoff(now, unplayedRoomLife))
}

// ExpireRooms removes those of some rooms that have expired, and says which. None of them may have an append under way.
func (s *Store) ExpireRooms(now time.Time, watchIDs []string) ([]string, error) {
	return s.removeEach(watchIDs, roomsAmong(watchIDs), func(db database, watchID string) (bool, error) {
		return s.removeRoom(db, watchID, `DELETE FROM rooms WHERE `+roomExpired+` AND watch_id = $2`, cutoff(now, unplayedRoomLife), watchID)
	})
}

// StaleGuests lists the players who look expired. Only ExpireGuests can tell for sure.
func (s *Store) StaleGuests(ctx context.Context, now time.Time) ([]string, error) {
	return all(ctx, s.readers, column[string], `SELECT id FROM players WHERE `+guestExpired, cutoff(now, idleGuestLife))
}

// ExpireGuests removes those of some players who have expired, and says which.
func (s *Store) ExpireGuests(now time.Time, players []string) ([]string, error) {
	theirs := func(u *unfolded) bool {
		return slices.ContainsFunc(players, func(player string) bool { return player == u.state.Maker || seating(player)(u) })
	}
	return s.removeEach(players, theirs, func(db database, player string) (bool, error) {
		removed, err := db.exec(`DELETE FROM players WHERE `+guestExpired+` AND id = $2`, cutoff(now, idleGuestLife), player)
		if !removed {
			return false, err
		}
		return true, erasePersonal(db, player)
	})
}

// KeepGuests puts off some guests' expiry until a time.
func (s *Shared) KeepGuests(until time.Time, players []string) error {
	if len(players) == 0 {
		return nil
	}
	return s.store.writeOne(`UPDATE players SET idle_since = $1 WHERE id = ANY($2) AND idle_since < $1`, cutoff(until, idleGuestLife), players)
}

// removeEach folds the rooms concerned in the same transaction. So remove judges by rows that are up to date, and no
// later fold brings back what it removed.
func (s *Store) removeEach(ids []string, concerned func(*unfolded) bool, remove func(database, string) (bool, error)) (removed []string, err error) {
	err = s.backend.write(concerned, func(db database) error {
		removed = nil
		for _, id := range ids {
			switch gone, err := remove(db, id); {
			case err != nil:
				return err
			case gone:
				removed = append(removed, id)
			}
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	return removed, nil
}

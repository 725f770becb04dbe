package store

import (
	"context"
	"errors"
	"time"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// Event is a club event as last changed. Results that its rooms have reached since then are only in the rooms.
type Event struct {
	event.State
	Name    string
	Options protocol.NewRoom
	Rev     int
}

// SaveEvent stores an event, the names that have changed and its new rooms, all or nothing. An empty name is deleted.
// It gives ErrConflict unless the event is new, or follows the stored one in Rev.
func (s *Store) SaveEvent(e Event, names map[string]string, rooms []room.State) error {
	state, stateErr := json.Marshal(e.State)
	options, optionsErr := json.Marshal(e.Options)
	if err := errors.Join(stateErr, optionsErr); err != nil {
		return err
	}
	return s.writeIf(ErrConflict, func(db database) (bool, error) {
		if e.Rev == 0 {
			return db.exec(`INSERT INTO events (id, name, options, rev, active_at, state) VALUES ($1, $2, $3, 0, $4, $5) ON CONFLICT DO NOTHING`,
				e.ID, e.Name, string(options), time.Now().UnixMilli(), string(state))
		}
		return db.exec(`UPDATE events SET rev = rev + 1, active_at = $1, state = $2 WHERE id = $3 AND rev = $4`,
			time.Now().UnixMilli(), string(state), e.ID, e.Rev-1)
	}, func(db database) error {
		for player, name := range names {
			if err := saveEventName(db, e.ID, player, name); err != nil {
				return err
			}
		}
		for _, state := range rooms {
			if err := s.createRoom(db, &state); err != nil {
				return err
			}
		}
		return nil
	})
}

func saveEventName(db database, id, player, name string) error {
	if name == "" {
		return db.run(`DELETE FROM event_people WHERE event = $1 AND player = $2`, id, player)
	}
	return db.run(`INSERT INTO event_people (event, player, name) VALUES ($1, $2, $3) ON CONFLICT (event, player) DO UPDATE SET name = $3`,
		id, player, name)
}

// Event looks an event up.
func (s *Store) Event(id string) (Event, error) {
	return one(s.readers, func(rows row) (e Event, err error) {
		var options, state []byte
		if err := rows.Scan(&e.Name, &options, &e.Rev, &state); err != nil {
			return e, err
		}
		err = errors.Join(json.Unmarshal(options, &e.Options), json.Unmarshal(state, &e.State))
		return e, err
	}, `SELECT name, options, rev, state FROM events WHERE id = $1`, id)
}

// EventRev is an event's Rev alone.
func (s *Store) EventRev(id string) (int, error) {
	return one(s.readers, column[int], `SELECT rev FROM events WHERE id = $1`, id)
}

// EventNames has the names of an event's people, by id.
func (s *Store) EventNames(ctx context.Context, id string) (map[string]string, error) {
	names := map[string]string{}
	err := s.readers.each(ctx, func(rows row) error {
		var player, name string
		err := rows.Scan(&player, &name)
		names[player] = name
		return err
	}, `SELECT player, name FROM event_people WHERE event = $1`, id)
	return names, err
}

// NameInEvent is one of EventNames.
func (s *Store) NameInEvent(id, player string) (string, error) {
	return one(s.readers, column[string], `SELECT name FROM event_people WHERE event = $1 AND player = $2`, id, player)
}

// EventsOf lists the events that a player has made or entered, the most recently active first.
func (s *Store) EventsOf(ctx context.Context, player string, most int) ([]protocol.EventListing, error) {
	return all(ctx, s.readers, func(rows row) (listing protocol.EventListing, err error) {
		var activeAt int64
		err = rows.Scan(&listing.ID, &listing.Name, &activeAt)
		listing.Active = time.UnixMilli(activeAt).UTC()
		return listing, err
	}, `SELECT id, events.name, active_at FROM event_people JOIN events ON id = event WHERE player = $1 ORDER BY active_at DESC LIMIT $2`,
		player, most)
}

// DeleteEvent removes an event with its names. Its games stay their players'. It gives ErrConflict unless the event is at rev.
func (s *Store) DeleteEvent(id string, rev int) error {
	return s.writeIf(ErrConflict, func(db database) (bool, error) {
		return db.exec(`DELETE FROM events WHERE id = $1 AND rev = $2`, id, rev)
	}, func(db database) error { return db.run(`DELETE FROM event_people WHERE event = $1`, id) })
}

// Package store keeps players, rooms and finished games, in SQLite for one server or in PostgreSQL for several.
//
// Rooms' events go to a log, and are later folded into one row for each room and each finished game. The two databases
// keep that log in their own ways, in local.go and shared.go. They share every other table and query.
package store

import (
	"errors"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

var (
	// ErrNotFound is the answer to looking up what is not stored.
	ErrNotFound = errors.New("not found")
	// ErrConflict refuses a change that was decided on a copy which another node has outdated. Nothing was stored.
	ErrConflict = errors.New("another node got there first")
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	games   engine.Catalog
	readers database
	backend backend
	// folder and journal stay empty in a cluster, where the tables are never behind in what queries ask for.
	folder  string
	journal *journal

	activity Activity
	faults   faults
}

// backend is what each database does in its own way.
type backend interface {
	// write folds the wanted rooms and runs a job, either of which may be nil, as if nothing else ran meanwhile.
	// It may start the job over.
	write(wanted func(*unfolded) bool, job func(database) error) error
	append(entry) error
	room(watchID string) (room.State, error)
	// beginLog and endLog are part of the jobs that make and delete a room.
	beginLog(database, *room.State) error
	endLog(db database, watchID string) error
	close() error
}

// Close finishes the writes under way, and gives up the database.
func (s *Store) Close() error { return s.backend.close() }

func (s *Store) write(job func(database) error) error { return s.backend.write(nil, job) }

func (s *Store) writeOne(query string, args ...any) error {
	return s.write(func(db database) error { return db.run(query, args...) })
}

// writeIf does a write only if a first step finds its row, and otherwise gives a refusal without failing the batch.
func (s *Store) writeIf(refusal error, first func(database) (bool, error), then func(database) error) error {
	found := false
	err := s.write(func(db database) (err error) {
		if found, err = first(db); !found || err != nil {
			return err
		}
		return then(db)
	})
	if err == nil && !found {
		return refusal
	}
	return err
}

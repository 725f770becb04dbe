// Package store keeps players, rooms and finished games in SQLite.
//
// One writer commits whatever is waiting in one transaction. Rooms' events go to a journal, a row for each commit,
// and are later folded into one row for each room and each finished game. Until then the store serves them from memory.
package store

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/banmen/banmen/engine"
)

// ErrNotFound is the answer to looking up what is not stored.
var ErrNotFound = errors.New("not found")

// Store is an open data folder. It is safe for concurrent use.
type Store struct {
	folder  string
	games   engine.Catalog
	lock    *flock.Flock
	readers *database
	writer  *writer
	journal *journal
}

// Open opens a data folder, or makes it. Only one Store at a time can have it.
// A database that is damaged, or from a newer version, is refused before anything is written to it.
func Open(ctx context.Context, folder string, games engine.Catalog) (*Store, error) {
	lock, err := claimFolder(folder)
	if err != nil {
		return nil, err
	}
	s := &Store{folder: folder, games: games, lock: lock, journal: newJournal()}
	outdated, err := s.examine(ctx)
	if err == nil {
		err = s.start(ctx, outdated)
	}
	if err != nil {
		return nil, errors.Join(explain(folder, err), lock.Unlock())
	}
	return s, nil
}

// examine does all that needs no write: it reads the journal, or copies a database that must be migrated first.
func (s *Store) examine(ctx context.Context) (outdated bool, err error) {
	in := inspect(s.folder)
	defer in.Close()
	s.readers = in.database
	switch err = in.check(ctx); {
	case err != nil:
	case !in.outdated():
		err = s.replayJournal(ctx)
	case in.version > 0:
		in.copyBeforeUpgrade(ctx)
	}
	return in.outdated(), err
}

func (s *Store) start(ctx context.Context, outdated bool) error {
	path := filepath.Join(s.folder, FileName)
	if err := makePrivateFile(path); err != nil {
		return err
	}
	writes := connect(path, 1, readWrite)
	s.readers = connect(path, 4, readWrite)
	err := writes.PingContext(ctx)
	if err == nil && outdated {
		if err = migrate(ctx, writes.DB, newestVersion()); err == nil {
			err = s.replayJournal(ctx)
		}
	}
	if err != nil {
		return errors.Join(err, writes.Close(), s.readers.Close())
	}
	s.writer = startWriter(writes, s.journal)
	return nil
}

// Close folds the journal, finishes the writes under way and gives up the folder.
func (s *Store) Close() error {
	folding := s.fold(func(*unfolded) bool { return true })
	return errors.Join(folding, s.readers.Close(), s.writer.close(), s.lock.Unlock())
}

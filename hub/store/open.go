package store

import (
	"context"
	"errors"
	"path/filepath"

	"github.com/gofrs/flock"

	"github.com/banmen/banmen/engine"
)

// Open opens a data folder, or makes it. Only one Store at a time can have it.
// A database that is damaged, or from a newer version, is refused before anything is written to it.
func Open(ctx context.Context, folder string, games engine.Catalog) (*Store, error) {
	lock, err := claimFolder(folder)
	if err != nil {
		return nil, err
	}
	s := &Store{folder: folder, games: games, journal: newJournal()}
	outdated, err := s.examine(ctx)
	if err == nil {
		err = s.start(ctx, lock, outdated)
	}
	if err != nil {
		return nil, errors.Join(explain(folder, err), lock.Unlock())
	}
	return s, nil
}

// examine does all that needs no write: it reads the journal, or copies a database that must be migrated first.
func (s *Store) examine(ctx context.Context) (outdated bool, err error) {
	in := inspect(s.folder, readOnly)
	defer in.Close()
	s.readers = in.sqliteDB
	switch err = in.check(ctx); {
	case err != nil:
	case !in.outdated():
		err = s.replayJournal(ctx)
	case in.version > 0:
		in.copyBeforeUpgrade(ctx)
	}
	return in.outdated(), err
}

func (s *Store) start(ctx context.Context, lock *flock.Flock, outdated bool) error {
	path := filepath.Join(s.folder, FileName)
	if err := makePrivateFile(path); err != nil {
		return err
	}
	writes, reads := connect(path, 1, readWrite), connect(path, 4, readWrite)
	s.readers = reads
	err := writes.PingContext(ctx)
	if err == nil && outdated {
		if err = migrateSQLite(ctx, writes, newestVersion()); err == nil {
			err = s.replayJournal(ctx)
		}
	}
	if err != nil {
		return errors.Join(err, writes.Close(), reads.Close())
	}
	l := &local{Store: s, lock: lock, writes: writes, reads: reads}
	s.backend, l.writer = l, startWriter(l.commit, &s.activity)
	return nil
}

// Package store keeps players, rooms and finished games in SQLite.
//
// One writer commits whatever is waiting in one transaction. Rooms' events go to a journal, a row for each commit,
// and are later folded into one row for each room and each finished game. Until then the store serves them from memory.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/gofrs/flock"
	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // The driver.

	"github.com/banmen/banmen/engine"
)

// ErrNotFound is the answer to looking up what is not stored.
var ErrNotFound = errors.New("not found")

//go:embed migrations
var migrations embed.FS

// Store is an open data folder. It is safe for concurrent use.
type Store struct {
	games   engine.Catalog
	lock    *flock.Flock
	readers *database
	writer  *writer
	journal *journal
}

// Open opens a data folder, or makes it. Only one Store at a time can have it.
func Open(ctx context.Context, folder string, games engine.Catalog) (*Store, error) {
	lock, err := claimFolder(folder)
	if err != nil {
		return nil, err
	}
	path := filepath.Join(folder, FileName)
	s := &Store{games: games, lock: lock, readers: connect(path, 4), journal: newJournal()}
	writes := connect(path, 1)
	if err = migrate(ctx, writes.DB); err == nil {
		err = s.replayJournal(ctx)
	}
	if err != nil {
		return nil, errors.Join(fmt.Errorf("cannot open %s: %w", path, err), writes.Close(), s.readers.Close(), lock.Unlock())
	}
	s.writer = startWriter(writes, s.journal)
	return s, nil
}

// Close folds the journal, finishes the writes under way and gives up the folder.
func (s *Store) Close() error {
	folding := s.fold(func(*unfolded) bool { return true })
	return errors.Join(folding, s.readers.Close(), s.writer.close(), s.lock.Unlock())
}

func connect(path string, connections int) *database {
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(path), OmitHost: true}
	if filepath.IsAbs(path) && !strings.HasPrefix(address.Path, "/") {
		address.Path = "/" + address.Path // A Windows drive.
	}
	address.RawQuery = url.Values{
		"_txlock": {"immediate"},
		"_pragma": {"busy_timeout(5000)", "journal_mode(WAL)", "synchronous(FULL)", "fullfsync(ON)", "checkpoint_fullfsync(ON)"},
	}.Encode()
	db, _ := sql.Open("sqlite", address.String()) // Fails only for an unknown driver.
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &database{DB: db}
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, _ := fs.Sub(migrations, "migrations")
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	current, known, err := provider.GetVersions(ctx)
	if err != nil {
		return err
	}
	if current > known {
		return fmt.Errorf("a newer Banmen wrote it (format %d; this one reads up to %d), so upgrade Banmen", current, known)
	}
	_, err = provider.Up(ctx)
	return err
}

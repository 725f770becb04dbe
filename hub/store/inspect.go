package store

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"path/filepath"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/banmen/banmen/engine/problem"
)

const (
	// checkedAtStart is the largest database that is checked in full before serving, in bytes. A larger one is checked
	// in the background, before each daily copy.
	checkedAtStart = 16 << 20
	// suspectName marks a database in which such a check found damage, so that the next start checks all of it.
	suspectName = "banmen.suspect"
)

// Why a database is refused.
var (
	ErrDamaged  = problem.New("start.damaged", "The database {{.Path}} is damaged ({{.Why}}), and was left untouched.")
	ErrNewer    = problem.New("start.newer", "A newer Banmen wrote {{.Path}} (format {{.Found}}; this one reads up to {{.Known}}), so it was left untouched. Upgrade Banmen.")
	ErrStrayLog = problem.New("start.stray_log", "{{.Path}}-wal belongs to another database than the one beside it. Move it and {{.Path}}-shm away, and start again.")
)

// damage is what is wrong with a database, as opposed to a failure to read it.
type damage struct{ error }

// inspection is a database that is open only to be read, so that refusing it changes nothing.
type inspection struct {
	*sqliteDB
	folder, path  string
	size, logSize int64
	version       int64
	// thorough has every page checked, and leaves the mark of a suspect database alone.
	thorough bool
}

func sizeOf(path string) int64 {
	if info, err := os.Stat(path); err == nil {
		return info.Size()
	}
	return 0
}

// inspect opens a folder's database, which nobody is writing. The mode is for one whose log a crash has left behind.
func inspect(folder string, mode url.Values) *inspection {
	path := filepath.Join(folder, FileName)
	in := &inspection{folder: folder, path: path, size: sizeOf(path), logSize: sizeOf(path + "-wal")}
	switch {
	case in.logSize == 0:
		mode = immutable // This makes no files beside it.
	case sizeOf(path+"-shm") == 0:
		mode = readOnly // A log cannot be read without an index.
	}
	in.sqliteDB = connect(path, 2, mode)
	return in
}

// check finds the database's version, and looks at as much of it as it can in a moment.
func (in *inspection) check(ctx context.Context) error {
	switch _, err := os.Stat(in.path); {
	case in.size == 0 && (in.logSize > 0 || err == nil && newestCopy(in.folder) != ""):
		return damage{errors.New("it is empty or missing")}
	case in.size == 0:
		return nil
	case in.logSize > 0 && isPlainCopy(in.path):
		return ErrStrayLog.With("Path", in.path)
	}
	return in.checkContents(ctx)
}

// isPlainCopy reports whether a file's header says that it has never had a write-ahead log. SQLite would apply one all
// the same, which ruins a copy that was restored beside the log of the database that it replaces.
func isPlainCopy(path string) bool {
	var header [19]byte
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	_, err = io.ReadFull(file, header[:])
	return err == nil && header[18] == 1
}

func (in *inspection) checkContents(ctx context.Context) error {
	tables, err := all(ctx, in.sqliteDB, column[string], `SELECT name FROM sqlite_schema WHERE type = 'table'`)
	if len(tables) == 0 || err != nil {
		return err
	}
	if in.version, err = versionOf(in.sqliteDB); err != nil {
		return err
	}
	if in.version > newestVersion() {
		return ErrNewer.With("Path", in.path).With("Found", in.version).With("Known", newestVersion())
	}
	if in.thorough {
		return checkWhole(ctx, in.sqliteDB)
	}
	suspect := filepath.Join(in.folder, suspectName)
	if in.size <= checkedAtStart || sizeOf(suspect) > 0 || in.outdated() {
		if err = checkWhole(ctx, in.sqliteDB); err == nil {
			_ = os.Remove(suspect) // Most often there is none.
		}
		return err
	}
	for _, table := range tables {
		if _, err := all(ctx, in.sqliteDB, scanRow, fmt.Sprintf(`SELECT * FROM %q LIMIT 100`, table)); err != nil {
			return err
		}
	}
	return nil
}

func (in *inspection) outdated() bool { return in.version < newestVersion() }

func versionOf(db database) (int64, error) {
	_, err := one(db, column[string], `SELECT name FROM sqlite_schema WHERE name = 'goose_db_version'`)
	if errors.Is(err, ErrNotFound) {
		return 0, damage{errors.New("it is not Banmen's")}
	}
	if err != nil {
		return 0, err
	}
	return one(db, column[int64], `SELECT coalesce(max(version_id), 0) FROM goose_db_version`)
}

// checkWhole reads every page.
func checkWhole(ctx context.Context, db database) error {
	findings, err := all(ctx, db, column[string], `PRAGMA quick_check(1)`)
	if err == nil && findings[0] != "ok" {
		return damage{errors.New(findings[0])}
	}
	return err
}

func isDamage(err error) bool {
	if failure, ok := errors.AsType[*sqlite.Error](err); ok {
		code := failure.Code() & 0xff
		return code == sqlite3.SQLITE_CORRUPT || code == sqlite3.SQLITE_NOTADB
	}
	_, ok := errors.AsType[damage](err)
	return ok
}

package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/banmen/banmen/engine/problem"
)

// Why a backup is refused.
var (
	ErrNoDatabase = problem.New("backup.no_database", "There is no database in {{.Folder}}. Name the server's data folder with --data.")
	ErrFileExists = problem.New("backup.exists", "{{.Path}} already exists. Choose another name, or delete it first.")
)

// Backup writes a consistent copy of a folder's database to a new file. A server may be using the folder meanwhile.
func Backup(ctx context.Context, folder, file string) error {
	path := filepath.Join(folder, FileName)
	switch info, err := os.Stat(path); {
	case errors.Is(err, os.ErrNotExist), err == nil && info.Size() == 0:
		return ErrNoDatabase.With("Folder", folder)
	case err != nil:
		return err
	}
	// An empty file is what mktemp leaves.
	if info, err := os.Lstat(file); err == nil && (info.Size() > 0 || !info.Mode().IsRegular()) {
		return ErrFileExists.With("Path", file)
	}
	db := connect(path, 1, readOnly)
	defer db.Close()
	_, err := versionOf(db)
	if err == nil {
		err = checkWhole(ctx, db)
	}
	if err != nil {
		return explain(folder, err)
	}
	return copyTo(ctx, db, file)
}

// partialPattern names a copy until it is whole and on disk.
const partialPattern = "banmen-*.partial"

// copyTo reads one snapshot of the database, which holds up no write.
func copyTo(ctx context.Context, db *sqliteDB, file string) error {
	partial, err := os.CreateTemp(filepath.Dir(file), partialPattern)
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", file, errors.Unwrap(err))
	}
	defer os.Remove(partial.Name())
	// SQLite would read a relative name that starts with "file:" as an address.
	target, err := filepath.Abs(partial.Name())
	if err == nil {
		_, err = db.ExecContext(ctx, `VACUUM INTO $1`, target)
	}
	if err = errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	if err := os.Rename(partial.Name(), file); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(file)); err == nil {
		defer folder.Close()
		_ = folder.Sync() // Windows neither can nor needs to.
	}
	return nil
}

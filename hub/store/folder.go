package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/gofrs/flock"

	"github.com/banmen/banmen/engine/problem"
)

// FileName is the database in a data folder.
const FileName = "banmen.db"

const lockName = "banmen.lock"

// ErrInUse refuses a second server on one data folder.
var ErrInUse = problem.New("start.folder_busy", "Another Banmen server is already using the data folder {{.Folder}}. Stop it, or choose another folder with --data.")

// claimFolder makes the folder private, and locks it until the process ends, however it ends.
func claimFolder(folder string) (*flock.Flock, error) {
	if err := makePrivate(folder); err != nil {
		return nil, fmt.Errorf("cannot use the data folder: %w", err)
	}
	lock := flock.New(filepath.Join(folder, lockName))
	switch locked, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock the data folder: %w", err)
	case !locked:
		return nil, ErrInUse.With("Folder", folder)
	}
	return lock, nil
}

// makePrivateFile is for the database: SQLite gives its other files the mode of that one.
func makePrivateFile(path string) error {
	err := os.Chmod(path, 0o600)
	if errors.Is(err, os.ErrNotExist) {
		return os.WriteFile(path, nil, 0o600)
	}
	return err
}

// makePrivate leaves the mode of a folder that holds other people's files alone: ours are private in any case.
func makePrivate(folder string) error {
	if err := os.MkdirAll(folder, 0o700); err != nil {
		return err
	}
	entries, err := os.ReadDir(folder)
	if err != nil || slices.ContainsFunc(entries, func(e os.DirEntry) bool { return !strings.HasPrefix(e.Name(), "banmen") }) {
		return err
	}
	if err := os.Chmod(folder, 0o700); !errors.Is(err, os.ErrPermission) {
		return err
	}
	return nil // A mounted volume may belong to someone else.
}

package store

import (
	"context"
	"errors"
	"path/filepath"
)

// MakeFirstFormat makes a database as the first migration left it.
func MakeFirstFormat(ctx context.Context, folder string) error {
	db := connect(filepath.Join(folder, FileName), 1, readWrite)
	return errors.Join(migrateSQLite(ctx, db, 1), db.Close())
}

// CheckedAtStart is the size past which only the daily copy checks every page.
const CheckedAtStart = checkedAtStart

package store

import (
	"context"
	"errors"
)

// database runs the queries that SQLite and PostgreSQL share.
type database interface {
	// run may put a statement off until the next answer is needed, and so give its error there.
	run(query string, args ...any) error
	// exec reports whether the statement changed a row.
	exec(query string, args ...any) (changed bool, err error)
	// each calls visit on every row of a query.
	each(ctx context.Context, visit func(row) error, query string, args ...any) error
}

type row interface {
	Scan(into ...any) error
	Columns() ([]string, error)
}

// all reads every row of a query through scan.
func all[T any](ctx context.Context, db database, scan func(row) (T, error), query string, args ...any) ([]T, error) {
	var values []T
	err := db.each(ctx, func(rows row) error {
		value, err := scan(rows)
		values = append(values, value)
		return err
	}, query, args...)
	return values, err
}

// one reads the row of a query that has at most one, or gives ErrNotFound. It is too brief to be worth cancelling.
func one[T any](db database, scan func(row) (T, error), query string, args ...any) (value T, err error) {
	values, err := all(context.Background(), db, scan, query, args...)
	if err != nil {
		return value, err
	}
	if len(values) == 0 {
		return value, ErrNotFound
	}
	return values[0], nil
}

// column scans a row of one column.
func column[T any](rows row) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// unlessMissing lets a write find nothing without failing the transaction that it shares.
func unlessMissing(err error) error {
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	return err
}

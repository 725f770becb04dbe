package store

import (
	"context"
	"database/sql"
	"errors"
	"sync"
)

// database is a pool of connections that prepares each query once.
type database struct {
	*sql.DB
	statements sync.Map
}

func (db *database) prepared(query string) (*sql.Stmt, error) {
	if statement, ok := db.statements.Load(query); ok {
		return statement.(*sql.Stmt), nil
	}
	statement, err := db.Prepare(query)
	if err != nil {
		return nil, err
	}
	kept, raced := db.statements.LoadOrStore(query, statement)
	if raced {
		statement.Close()
	}
	return kept.(*sql.Stmt), nil
}

// exec reports whether the statement changed a row.
func (db *database) exec(query string, args ...any) (changed bool, err error) {
	statement, err := db.prepared(query)
	if err != nil {
		return false, err
	}
	result, err := statement.Exec(args...)
	if err != nil {
		return false, err
	}
	count, err := result.RowsAffected()
	return count > 0, err
}

func (db *database) run(query string, args ...any) error {
	_, err := db.exec(query, args...)
	return err
}

// each calls visit on every row of a query.
func (db *database) each(ctx context.Context, visit func(*sql.Rows) error, query string, args ...any) error {
	statement, err := db.prepared(query)
	if err != nil {
		return err
	}
	rows, err := statement.QueryContext(ctx, args...)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		if err := visit(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}

// all reads every row of a query through scan.
func all[T any](ctx context.Context, db *database, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	var values []T
	err := db.each(ctx, func(rows *sql.Rows) error {
		value, err := scan(rows)
		values = append(values, value)
		return err
	}, query, args...)
	return values, err
}

// one reads the row of a query that has at most one, or gives ErrNotFound. It is too brief to be worth cancelling.
func one[T any](db *database, scan func(*sql.Rows) (T, error), query string, args ...any) (value T, err error) {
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
func column[T any](rows *sql.Rows) (value T, err error) {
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

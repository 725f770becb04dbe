package store

import (
	"context"
	"database/sql"
	"net/url"
	"path/filepath"
	"strings"
	"sync"
)

// Ways to open a database.
var (
	readWrite = url.Values{"_txlock": {"immediate"}, "_pragma": {
		"busy_timeout(5000)", "journal_mode(WAL)", "synchronous(FULL)", "fullfsync(ON)", "checkpoint_fullfsync(ON)",
		// The log grows while a copy is made, and shrinks back after.
		"journal_size_limit(16777216)",
		// What is deleted is overwritten, where that costs no extra write.
		"secure_delete(FAST)",
	}}
	readOnly = url.Values{"mode": {"ro"}, "_pragma": {"busy_timeout(5000)"}}
	// untouched leaves the log's index as it is too, and so cannot make one.
	untouched = url.Values{"mode": {"ro"}, "readonly_shm": {"1"}}
	immutable = url.Values{"mode": {"ro"}, "immutable": {"1"}}
)

// sqliteDB is a pool of connections that prepares each query once.
type sqliteDB struct {
	*sql.DB
	statements sync.Map
}

func (db *sqliteDB) prepared(query string) (*sql.Stmt, error) {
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

func (db *sqliteDB) exec(query string, args ...any) (changed bool, err error) {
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

func (db *sqliteDB) run(query string, args ...any) error {
	_, err := db.exec(query, args...)
	return err
}

func (db *sqliteDB) each(ctx context.Context, visit func(row) error, query string, args ...any) error {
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

func connect(path string, connections int, mode url.Values) *sqliteDB {
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(path), OmitHost: true, RawQuery: mode.Encode()}
	if filepath.IsAbs(path) && !strings.HasPrefix(address.Path, "/") {
		address.Path = "/" + address.Path // A Windows drive.
	}
	db, _ := sql.Open("sqlite", address.String()) // Fails only for an unknown driver.
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &sqliteDB{DB: db}
}

package store

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
	"github.com/jackc/pgx/v5"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
)

// Why a transfer is refused.
var (
	ErrStillServing = problem.New("migrate.serving", "A server is running on {{.Folder}}. Stop it first, or the moves made meanwhile would be left behind.")
	ErrNotEmpty     = problem.New("migrate.not_empty", "The PostgreSQL database is in use already. Stop its nodes, and name an empty one.")
)

// Progress is told how many of a table's rows have been copied.
type Progress func(table string, done, total int)

// Transfer copies a data folder into an empty PostgreSQL database, checks every row, and gives their number.
// It only reads the folder, and after any error the database has none of it.
func Transfer(ctx context.Context, folder, url string, games engine.Catalog, progress Progress) (rows int, err error) {
	config, err := parseDatabaseURL(url)
	if err != nil {
		return 0, err
	}
	if sizeOf(filepath.Join(folder, FileName)) == 0 {
		return 0, ErrNoDatabase.With("Folder", folder)
	}
	lock := flock.New(filepath.Join(folder, lockName), flock.SetFlag(os.O_RDONLY))
	if locked, err := lock.TryLock(); !locked && !errors.Is(err, os.ErrNotExist) {
		return 0, errors.Join(ErrStillServing.With("Folder", folder), err)
	}
	defer lock.Close()
	conn, err := migratePostgres(ctx, config.ConnConfig)
	if err != nil {
		return 0, explainPostgres(err)
	}
	defer conn.Close(context.WithoutCancel(ctx))
	if err := requireEmpty(ctx, conn); err != nil {
		return 0, err
	}

	scratch, err := os.MkdirTemp("", "banmen-migrate")
	if err != nil {
		return 0, err
	}
	defer os.RemoveAll(scratch)
	if err := foldedCopy(ctx, folder, scratch, games); err != nil {
		return 0, err
	}
	source := connect(filepath.Join(scratch, FileName), 1, readOnly)
	defer source.Close()
	err = pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) (err error) {
		if rows, err = copyTables(ctx, source, tx, progress); err != nil {
			return err
		}
		_, err = tx.Exec(ctx, finishTransfer)
		return err
	})
	if err != nil {
		return 0, explainPostgres(err)
	}
	return rows, nil
}

func requireEmpty(ctx context.Context, conn *pgx.Conn) error {
	var used bool
	err := conn.QueryRow(ctx, `
		SELECT EXISTS (SELECT FROM players) OR EXISTS (SELECT FROM heads) OR EXISTS (SELECT FROM games) OR EXISTS (
			SELECT FROM pg_stat_activity WHERE datname = current_database() AND application_name = 'banmen')`).Scan(&used)
	switch {
	case err != nil:
		return explainPostgres(err)
	case used:
		return ErrNotEmpty
	}
	return nil
}

// foldedCopy makes a data folder in the newest format and with an empty journal.
func foldedCopy(ctx context.Context, folder, into string, games engine.Catalog) error {
	in := inspect(folder, untouched)
	defer in.Close()
	in.thorough = true
	if err := in.check(ctx); err != nil {
		return explain(folder, err)
	}
	if err := copyTo(ctx, in.sqliteDB, filepath.Join(into, FileName)); err != nil {
		return err
	}
	copied, err := Open(ctx, into, games)
	if err != nil {
		return fmt.Errorf("reading a copy of %s: %w", in.path, err)
	}
	return copied.Close()
}

// finishTransfer gives each room its head. Those that change by themselves are due at once, so that a node looks at them.
const finishTransfer = `
	INSERT INTO heads (watch_id, seq, due)
	SELECT watch_id, (state::json ->> 'seq')::bigint, CASE WHEN restless THEN 0 END FROM rooms
	UNION ALL SELECT watch_id, seq, NULL FROM finished_rooms;
	SELECT setval(pg_get_serial_sequence('games', 'number'), max(number)) FROM games;
	ANALYZE`

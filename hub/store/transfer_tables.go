package store

import (
	"context"
	"crypto/sha256"
	"encoding/binary"
	"errors"
	"fmt"
	"reflect"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/segmentio/encoding/json"
)

const progressEvery = 50_000

// columnTypes are those of the tables that both databases have. A pointer can be NULL.
var columnTypes = map[uint32]reflect.Type{
	pgtype.BoolOID:   reflect.TypeFor[*bool](),
	pgtype.Int8OID:   reflect.TypeFor[*int64](),
	pgtype.Float8OID: reflect.TypeFor[*float64](),
	pgtype.TextOID:   reflect.TypeFor[*string](),
	pgtype.ByteaOID:  reflect.TypeFor[[]byte](),
}

func copyTables(ctx context.Context, source *sqliteDB, tx pgx.Tx, progress Progress) (rows int, err error) {
	tables, err := all(ctx, source, column[string], `
		SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('journal', 'goose_db_version') AND name NOT LIKE 'sqlite%'`)
	if err != nil {
		return 0, err
	}
	for _, name := range tables {
		t := tableCopy{name: name, source: source, tx: tx}
		copied, err := t.run(ctx, progress)
		if err != nil {
			return 0, fmt.Errorf("copying %s: %w", name, err)
		}
		rows += copied
	}
	// Clients tell a new line of chat by its id, so the ids of deleted ones must not come back.
	lastLine, err := one(source, column[int64], `SELECT coalesce(max(seq), 1) FROM sqlite_sequence WHERE name = 'chat'`)
	if err == nil {
		_, err = tx.Exec(ctx, `SELECT setval(pg_get_serial_sequence('chat', 'id'), $1)`, lastLine)
	}
	return rows, err
}

// tableCopy moves one table, and reads it back.
type tableCopy struct {
	name   string
	source *sqliteDB
	tx     pgx.Tx
	// columns are SQLite's, and types are PostgreSQL's for them.
	columns []string
	types   []reflect.Type
}

func (t *tableCopy) run(ctx context.Context, progress Progress) (rows int, err error) {
	if err := t.describe(ctx); err != nil {
		return 0, err
	}
	sent, err := t.send(ctx, progress)
	if err != nil {
		return 0, err
	}
	var stored digest
	found, _ := t.tx.Query(ctx, t.selection()) // The rows carry the error too.
	defer found.Close()
	err = visitRows(found, func(rows row) error {
		_, err := t.scan(rows, &stored)
		return err
	})
	if err == nil && stored != sent {
		err = fmt.Errorf("the %d rows that were read back differ from the %d that were sent", stored.rows, sent.rows)
	}
	return sent.rows, err
}

func (t *tableCopy) selection() string {
	return `SELECT ` + strings.Join(t.columns, ", ") + ` FROM ` + t.name
}

func (t *tableCopy) describe(ctx context.Context) (err error) {
	if t.columns, err = all(ctx, t.source, column[string], `SELECT name FROM pragma_table_info($1)`, t.name); err != nil {
		return err
	}
	described, err := t.tx.Prepare(ctx, "", t.selection())
	if err != nil {
		return err
	}
	for _, field := range described.Fields {
		t.types = append(t.types, columnTypes[field.DataTypeOID])
	}
	return nil
}

func (t *tableCopy) send(ctx context.Context, progress Progress) (sent digest, err error) {
	total, counting := one(t.source, column[int], `SELECT count(*) FROM `+t.name)
	_, emptying := t.tx.Exec(ctx, `DELETE FROM `+t.name) // Some tables start with a row.
	rows, err := t.source.QueryContext(ctx, t.selection())
	if err != nil {
		return sent, err
	}
	defer rows.Close()
	if err := errors.Join(counting, emptying); err != nil {
		return sent, err
	}
	_, err = t.tx.CopyFrom(ctx, pgx.Identifier{t.name}, t.columns, pgx.CopyFromFunc(func() ([]any, error) {
		if !rows.Next() {
			return nil, rows.Err()
		}
		if done := sent.rows + 1; done%progressEvery == 0 || done == total {
			progress(t.name, done, total)
		}
		return t.scan(rows, &sent)
	}))
	return sent, err
}

// scan reads a row of either database into the same types, and adds it to a digest.
func (t *tableCopy) scan(rows row, into *digest) ([]any, error) {
	values := make([]any, len(t.types))
	for i, kind := range t.types {
		values[i] = reflect.New(kind).Interface()
	}
	if err := rows.Scan(values...); err != nil {
		return nil, err
	}
	for i, value := range values {
		values[i] = reflect.ValueOf(value).Elem().Interface()
	}
	return values, into.add(values)
}

// digest stands for some rows, in any order.
type digest struct {
	rows int
	sum  uint64
}

func (d *digest) add(values []any) error {
	encoded, err := json.Marshal(values)
	hash := sha256.Sum256(encoded)
	d.rows, d.sum = d.rows+1, d.sum+binary.BigEndian.Uint64(hash[:])
	return err
}

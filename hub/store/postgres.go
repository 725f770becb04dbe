package store

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"github.com/jackc/pgerrcode"
	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
)

// patience bounds each query and each transaction, for a database that has gone silent.
const patience = 10 * time.Second

// postgresPool runs each statement by itself.
type postgresPool struct{ *pgxpool.Pool }

func (p postgresPool) run(query string, args ...any) error {
	_, err := p.exec(query, args...)
	return err
}

func (p postgresPool) exec(query string, args ...any) (bool, error) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	tag, err := p.Exec(ctx, query, storable(args)...)
	return tag.RowsAffected() > 0, err
}

func (p postgresPool) each(ctx context.Context, visit func(row) error, query string, args ...any) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	// Cancelling a query would cost its connection, each time that a visitor left early.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	rows, _ := p.Query(ctx, query, storable(args)...) // The rows carry the error too.
	defer rows.Close()
	return visitRows(rows, visit)
}

// transact runs a job in a transaction, and again for as long as it loses out to others.
func (p postgresPool) transact(isolation pgx.TxIsoLevel, job func(database) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	for pause := time.Millisecond; ; pause = min(2*pause, 50*time.Millisecond) {
		err := p.AcquireFunc(ctx, func(conn *pgxpool.Conn) error {
			tx := &pipeline{ctx: ctx, conn: conn.Conn()}
			tx.waiting.Queue("BEGIN ISOLATION LEVEL " + string(isolation))
			err := job(tx)
			if err == nil {
				_, err = tx.exec("COMMIT")
			}
			if err != nil {
				_, _ = conn.Exec(ctx, "ROLLBACK") // Failing that, the pool drops the connection.
			}
			return err
		})
		if failure, ok := errors.AsType[*pgconn.PgError](err); !ok ||
			failure.Code != pgerrcode.SerializationFailure && failure.Code != pgerrcode.DeadlockDetected {
			return err
		}
		time.Sleep(rand.N(pause))
	}
}

// pipeline is a transaction that sends statements only when it needs an answer, all in one round trip.
type pipeline struct {
	ctx     context.Context
	conn    *pgx.Conn
	waiting pgx.Batch
}

func (p *pipeline) run(query string, args ...any) error {
	p.waiting.Queue(query, storable(args)...)
	return nil
}

func (p *pipeline) exec(query string, args ...any) (changed bool, err error) {
	p.waiting.Queue(query, storable(args)...).Exec(func(tag pgconn.CommandTag) error {
		changed = tag.RowsAffected() > 0
		return nil
	})
	err = p.send()
	return changed, err
}

func (p *pipeline) each(_ context.Context, visit func(row) error, query string, args ...any) error {
	p.waiting.Queue(query, storable(args)...).Query(func(rows pgx.Rows) error { return visitRows(rows, visit) })
	return p.send()
}

func (p *pipeline) send() error {
	sent := p.waiting
	p.waiting = pgx.Batch{}
	return p.conn.SendBatch(p.ctx, &sent).Close()
}

func visitRows(rows pgx.Rows, visit func(row) error) error {
	for rows.Next() {
		if err := visit(postgresRow{rows}); err != nil {
			return err
		}
	}
	return rows.Err()
}

type postgresRow struct{ pgx.Rows }

func (r postgresRow) Columns() (names []string, err error) {
	for _, field := range r.FieldDescriptions() {
		names = append(names, field.Name)
	}
	return names, nil
}

// storable replaces what PostgreSQL refuses in text, so that a mangled link finds nothing, as it does in SQLite.
func storable(args []any) []any {
	for i, arg := range args {
		switch arg := arg.(type) {
		case string:
			args[i] = storableText(arg)
		case []string:
			texts := make([]string, len(arg))
			for j, text := range arg {
				texts[j] = storableText(text)
			}
			args[i] = texts
		}
	}
	return args
}

func storableText(text string) string {
	return strings.ToValidUTF8(strings.ReplaceAll(text, "\x00", "\uFFFD"), "\uFFFD")
}

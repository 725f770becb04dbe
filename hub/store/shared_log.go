package store

import (
	"bytes"
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/hub/room"
)

// longestLog keeps a head small, since each append writes it anew.
const longestLog = 12

// folds reports whether an entry goes into the tables at once. Any does that changes what a query may ask for.
func (e entry) folds() bool {
	switch e.Event.Kind {
	case room.Moved:
		first := e.after.Rev == e.after.Number
		return first || e.after.Status() == room.Over || e.Seq%longestLog == 0
	case room.Offered, room.Rebuffed:
		return e.Seq%longestLog == 0
	default:
		return true
	}
}

func (*Shared) beginLog(db database, state *room.State) error {
	return db.run(`INSERT INTO heads (watch_id, seq, due) VALUES ($1, $2, $3)`, state.WatchID, state.Seq, due(state, state.MovedAt))
}

func (*Shared) endLog(db database, watchID string) error {
	return db.run(`DELETE FROM heads WHERE watch_id = $1`, watchID)
}

func (s *Shared) append(e entry) (err error) {
	joined := &batch{entries: []entry{e}}
	if sequel := e.sequel(); sequel == nil {
		err = s.appender.submit(func(b *batch) { joined, b.entries = b, append(b.entries, e) })
	} else {
		// What reads before it writes needs a serializable transaction, which a batch is not.
		err = s.write(nil, func(db database) error {
			if err := appendBatch(db, joined); err != nil || joined.beaten[e.Room] {
				return err
			}
			return sequel(db)
		})
	}
	if err == nil && joined.beaten[e.Room] {
		return ErrConflict
	}
	return err
}

func (s *Shared) commit(b *batch) error {
	return s.store.faults.around(func() error {
		for _, e := range b.entries {
			if e.folds() {
				return s.urgent.transact(pgx.ReadCommitted, func(db database) error { return appendBatch(db, b) })
			}
		}
		return appendBatch(s.urgent, b) // One statement is a transaction by itself.
	})
}

// appendBatch compares and swaps each room's head. One that is locked counts as changed, so no room waits for another.
// So does one whose entry is stale.
func appendBatch(db database, b *batch) error {
	count := len(b.entries)
	rooms, seqs, lines := make([]string, count), make([]int64, count), make([][]byte, count)
	dues, freshUntil := make([]*int64, count), make([]*int64, count)
	b.beaten = make(map[string]bool, count)
	for i, e := range b.entries {
		rooms[i], seqs[i], b.beaten[e.Room] = e.Room, int64(e.Seq), true
		dues[i], freshUntil[i] = (*int64)(due(e.after, e.Event.At)), (*int64)(e.freshUntil())
		if !e.folds() {
			line, err := json.Marshal(entry{Seq: e.Seq, Event: e.Event})
			if err != nil {
				return err
			}
			lines[i] = append(line, '\n')
		}
	}
	won, err := all(context.Background(), db, column[string], `
		WITH swaps AS MATERIALIZED (
			SELECT next.* FROM unnest($1::text[], $2::bigint[], $3::bytea[], $4::bigint[], $5::bigint[])
				AS next (watch_id, seq, line, due, fresh_until)
			JOIN heads ON heads.watch_id = next.watch_id AND heads.seq = next.seq - 1
			WHERE fresh_until IS NULL OR fresh_until >= (SELECT uptime FROM heartbeat)
			FOR UPDATE OF heads SKIP LOCKED
		)
		UPDATE heads SET seq = swaps.seq, log = coalesce(log || line, ''), due = swaps.due
		FROM swaps WHERE heads.watch_id = swaps.watch_id RETURNING heads.watch_id`, rooms, seqs, lines, dues, freshUntil)
	if err != nil {
		return err
	}
	for _, watchID := range won {
		delete(b.beaten, watchID)
	}
	for _, e := range b.entries {
		if e.folds() && !b.beaten[e.Room] {
			if err := foldEntry(db, e, time.Now()); err != nil {
				return err
			}
		}
	}
	return nil
}

// foldEntry keeps a finished room whole: making remains of it would cost the whole batch a round trip.
func foldEntry(db database, e entry, now time.Time) error {
	if finishes(e.Event, e.after) {
		if err := saveGame(db, finishedGame(e.after, now)); err != nil {
			return err
		}
	}
	if err := dropRemains(db, e.Room); err != nil {
		return err
	}
	return saveRoom(db, e.after, now)
}

// room reads the log before the row, which may then be newer but never too old.
func (s *Shared) room(watchID string) (room.State, error) {
	log, err := one(s.common, column[[]byte], `SELECT log FROM heads WHERE watch_id = $1`, watchID)
	if err != nil {
		return room.State{}, err
	}
	state, err := s.store.foldedRoom(watchID)
	if errors.Is(err, ErrNotFound) { // Its remains may just have become a whole room, which happens once.
		state, err = s.store.foldedRoom(watchID)
	}
	for line := range bytes.Lines(log) {
		var e entry
		if err == nil {
			err = json.Unmarshal(line, &e)
		}
		if err == nil && e.Seq > state.Seq {
			state, err = e.applyTo(&state)
		}
	}
	return state, err
}

// Heads gives the number of each room's last event. A room that is gone is left out.
func (s *Shared) Heads(watchIDs ...string) (map[string]int, error) {
	heads := make(map[string]int, len(watchIDs))
	return heads, s.common.each(context.Background(), func(rows row) error {
		var watchID string
		var seq int
		err := rows.Scan(&watchID, &seq)
		heads[watchID] = seq
		return err
	}, `SELECT watch_id, seq FROM heads WHERE watch_id = ANY($1)`, watchIDs)
}

package store

import (
	"bytes"
	"slices"
	"sync"
	"time"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/hub/room"
)

// A room is folded once it has this much in the journal, which bounds the work of starting after a crash.
// Folding goes a little at a time, because moves wait for the commit that carries it.
const (
	foldAfter       = 30 * time.Second
	foldAfterEvents = 256
	sweepEvery      = 20 * time.Millisecond
	longestRest     = 400 * time.Millisecond
)

var buffers = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// change is what one commit does to the journal: it folds some rooms, then adds a row of events.
type change struct {
	folded []*unfolded
	// Rows before oldestNeeded are deleted once rooms have been folded.
	oldestNeeded int64
	uptime       room.Millis

	entries []entry
	row     int64
	at      time.Time
}

func (j *journal) plan(b *batch, now time.Time) *change {
	j.mu.Lock()
	defer j.mu.Unlock()
	c := &change{entries: b.entries, row: j.lastRow + 1, at: now, uptime: j.uptime}
	// Looking at every room must stay a small share of the time, however many there are.
	rested := now.Sub(j.sweptAt)
	if len(b.folds) == 0 && rested < sweepEvery+time.Duration(len(j.rooms))*5*time.Microsecond {
		return c
	}
	// A row for each event and each millisecond keeps up with any load, and holds a light one up the least.
	most := j.unswept + int(min(rested, longestRest).Milliseconds())
	j.sweptAt, j.unswept = now, 0
	c.oldestNeeded = c.row
	rows, overdue := 0, now.Add(-foldAfter)
	for _, u := range j.rooms {
		due := rows < most && (u.events >= foldAfterEvents || u.since.Before(overdue))
		if due || slices.ContainsFunc(b.folds, func(wanted func(*unfolded) bool) bool { return wanted(u) }) {
			c.folded = append(c.folded, u)
			rows += 4 + len(u.finished)
		} else {
			c.oldestNeeded = min(c.oldestNeeded, u.firstRow)
		}
	}
	return c
}

func (c *change) write(db database) error {
	if len(c.folded) > 0 {
		if err := c.writeFolds(db); err != nil {
			return err
		}
	}
	if len(c.entries) == 0 {
		return nil
	}
	encoded := buffers.Get().(*bytes.Buffer)
	defer buffers.Put(encoded)
	encoded.Reset()
	if err := json.NewEncoder(encoded).Encode(c.entries); err != nil {
		return err
	}
	return db.run(`INSERT INTO journal VALUES ($1, $2, $3)`, c.row, c.at.UnixMilli(), encoded.Bytes())
}

func (c *change) writeFolds(db database) error {
	for _, u := range c.folded {
		for _, game := range u.finished {
			if err := saveGame(db, game); err != nil {
				return err
			}
		}
		if err := foldRoom(db, u.state, u.activeAt); err != nil {
			return err
		}
	}
	if err := saveUptime(db, c.uptime); err != nil {
		return err
	}
	return db.run(`DELETE FROM journal WHERE id < $1`, c.oldestNeeded)
}

// catchUp folds before a query. If the disk takes no writes, an answer that lacks the last moments beats none.
func (s *Store) catchUp(wanted func(*unfolded) bool) {
	if len(s.journal.states(wanted)) > 0 {
		_ = s.backend.write(wanted, nil)
	}
}

func seating(player string) func(*unfolded) bool {
	return func(u *unfolded) bool { return slices.Contains(u.state.Seats[:], player) }
}

package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/hub/room"
)

// entry is one event in a room's log.
type entry struct {
	Room  string     `json:"room,omitempty"`
	Seq   int        `json:"seq"`
	Event room.Event `json:"event"`
	after *room.State
}

func (e entry) applyTo(before *room.State) (room.State, error) {
	after, err := before.Apply(e.Event)
	if err == nil && after.Seq != e.Seq {
		err = fmt.Errorf("event %d follows event %d", e.Seq, before.Seq)
	}
	return after, err
}

// unfolded is what the journal holds of a room beyond the room's row.
type unfolded struct {
	state    *room.State
	finished []Game
	events   int
	// firstRow is the oldest journal row that the room still needs, written at since.
	firstRow        int64
	since, activeAt time.Time
}

// journal mirrors the journal table in memory. Only the writer adds to it.
type journal struct {
	mu    sync.Mutex
	rooms map[string]*unfolded
	// lastRow is the newest row's id, and uptime the time of the newest event.
	lastRow int64
	uptime  room.Millis
	// doubtful is a commit that reported an error, and may have landed all the same.
	doubtful *change
	// sweptAt is the last look for rooms that are due to be folded, and unswept counts the events since.
	sweptAt time.Time
	unswept int
}

func newJournal() *journal { return &journal{rooms: map[string]*unfolded{}} }

func (j *journal) add(e entry, row int64, at time.Time) {
	u := j.rooms[e.Room]
	if u == nil {
		u = &unfolded{firstRow: row, since: at}
		j.rooms[e.Room] = u
	}
	u.state, u.activeAt = e.after, at
	u.events++
	if finishes(e.Event, e.after) {
		u.finished = append(u.finished, finishedGame(e.after, at))
	}
	j.lastRow, j.uptime = row, max(j.uptime, e.Event.At)
}

// latest is the room's state if the journal holds a newer one than its row, and otherwise nil.
func (j *journal) latest(watchID string) *room.State {
	j.mu.Lock()
	defer j.mu.Unlock()
	if u := j.rooms[watchID]; u != nil {
		return u.state
	}
	return nil
}

// states lists the wanted rooms, the latest move first.
func (j *journal) states(wanted func(*unfolded) bool) []room.State {
	var states []room.State
	j.mu.Lock()
	for _, u := range j.rooms {
		if wanted(u) {
			states = append(states, *u.state)
		}
	}
	j.mu.Unlock()
	slices.SortFunc(states, func(a, b room.State) int { return cmp.Compare(b.MovedAt, a.MovedAt) })
	return states
}

func (j *journal) committed(c *change) {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.adopt(c)
}

func (j *journal) adopt(c *change) {
	for _, u := range c.folded {
		delete(j.rooms, u.state.WatchID)
	}
	for _, e := range c.entries {
		j.add(e, c.row, c.at)
	}
	j.unswept += len(c.entries)
}

// doubt remembers a failed commit. Folding twice does no harm, so only its events matter.
func (j *journal) doubt(c *change) {
	j.mu.Lock()
	defer j.mu.Unlock()
	if len(c.entries) > 0 {
		j.doubtful = c
	}
}

// resolveDoubt asks the database whether a commit that reported an error landed.
func (j *journal) resolveDoubt(db database) error {
	j.mu.Lock()
	defer j.mu.Unlock()
	if j.doubtful == nil {
		return nil
	}
	switch _, err := one(db, column[int64], `SELECT id FROM journal WHERE id = $1`, j.doubtful.row); {
	case err == nil:
		j.adopt(j.doubtful)
	case !errors.Is(err, ErrNotFound):
		return err
	}
	j.doubtful = nil
	return nil
}

// replayJournal rebuilds the mirror. It writes nothing, so a server on a full disk still starts.
func (s *Store) replayJournal(ctx context.Context) error {
	states := map[string]*room.State{}
	return s.readers.each(ctx, func(rows row) error {
		var row, writtenAt int64
		var encoded sql.RawBytes
		var entries []entry
		if err := rows.Scan(&row, &writtenAt, &encoded); err != nil {
			return err
		}
		if err := json.Unmarshal(encoded, &entries); err != nil {
			return damage{fmt.Errorf("journal row %d: %w", row, err)}
		}
		s.journal.lastRow = row
		for _, e := range entries {
			if err := s.replayEntry(states, &e); err != nil {
				return damage{fmt.Errorf("journal row %d: %w", row, err)}
			}
			if e.after != nil {
				s.journal.add(e, row, time.UnixMilli(writtenAt))
			}
		}
		return nil
	}, `SELECT id, written_at, entries FROM journal ORDER BY id`)
}

// replayEntry fills in the state after an entry, unless the room's row already includes it or the room is deleted.
func (s *Store) replayEntry(states map[string]*room.State, e *entry) error {
	before := states[e.Room]
	if before == nil {
		folded, err := s.foldedRoom(e.Room)
		if err != nil {
			return unlessMissing(err)
		}
		before = &folded
		states[e.Room] = before
	}
	if e.Seq <= before.Seq {
		return nil
	}
	after, err := e.applyTo(before)
	e.after, states[e.Room] = &after, &after
	return err
}

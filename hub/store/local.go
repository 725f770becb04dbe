package store

import (
	"errors"
	"time"

	"github.com/gofrs/flock"

	"github.com/banmen/banmen/hub/room"
)

// local is a SQLite file that one server has to itself. One writer commits whatever is waiting in one transaction, and
// rooms' events go to a journal, a row for each commit. Until they are folded, those rooms are served from memory.
type local struct {
	*Store
	lock   *flock.Flock
	writer *writer
	// writes has one connection, so statements between BEGIN and COMMIT share a transaction.
	writes, reads *sqliteDB
}

func (l *local) write(wanted func(*unfolded) bool, job func(database) error) error {
	return l.writer.submit(func(b *batch) {
		if wanted != nil {
			b.folds = append(b.folds, wanted)
		}
		if job != nil {
			b.jobs = append(b.jobs, job)
		}
	})
}

func (l *local) append(e entry) error {
	return l.writer.submit(func(b *batch) {
		b.entries = append(b.entries, e)
		if job := e.sequel(); job != nil {
			b.jobs = append(b.jobs, job)
		}
	})
}

func (l *local) room(watchID string) (room.State, error) {
	if err := l.journal.resolveDoubt(l.reads); err != nil {
		return room.State{}, err
	}
	// The journal comes first: a room leaves it only after its row is up to date.
	if state := l.journal.latest(watchID); state != nil {
		return *state, nil
	}
	return l.foldedRoom(watchID)
}

func (*local) beginLog(db database, state *room.State) error { return saveUptime(db, state.MovedAt) }

func (*local) endLog(database, string) error { return nil }

func (l *local) commit(b *batch) error {
	if err := l.journal.resolveDoubt(l.writes); err != nil {
		return err
	}
	change := l.journal.plan(b, time.Now())
	if err := l.faults.around(func() error { return l.transact(b, change) }); err != nil {
		l.journal.doubt(change)
		return err
	}
	l.journal.committed(change)
	return nil
}

func (l *local) transact(b *batch, change *change) (err error) {
	if len(b.jobs) == 0 && len(change.folded) == 0 {
		return change.write(l.writes) // One statement is a transaction by itself.
	}
	defer func() {
		if err != nil {
			_ = l.writes.run("ROLLBACK") // SQLite has often done so already.
		}
	}()
	if err := l.writes.run("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	if err := change.write(l.writes); err != nil {
		return err
	}
	for _, job := range b.jobs {
		if err := job(l.writes); err != nil {
			return err
		}
	}
	return l.writes.run("COMMIT")
}

func (l *local) close() (folding error) {
	if all := func(*unfolded) bool { return true }; len(l.journal.states(all)) > 0 {
		folding = l.write(all, nil)
	}
	l.writer.close()
	return errors.Join(folding, l.reads.Close(), l.writes.Close(), l.lock.Unlock())
}

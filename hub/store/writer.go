package store

import (
	"errors"
	"runtime"
	"sync"
	"time"
)

// ampleBatch is a size at which a commit's own cost no longer matters.
const ampleBatch = 256

var errClosed = errors.New("the store is closed")

// batch is everything that one transaction writes.
type batch struct {
	entries []entry
	// An error from a job fails the whole batch, so jobs report their own outcomes in other ways.
	jobs []func(*database) error
	// folds select rooms to fold now, besides those that are due.
	folds []func(*unfolded) bool

	size int
	done chan struct{}
	err  error
}

// writer commits batches one after another. Each gathers what arrived during the commit before it.
type writer struct {
	// db has one connection, so statements between BEGIN and COMMIT share a transaction.
	db      *database
	journal *journal
	waiting chan struct{}
	stopped chan struct{}
	faults  faults

	activity Activity

	mu     sync.Mutex
	next   *batch
	closed bool
	// spare is the emptied entries of an earlier batch.
	spare []entry
}

func startWriter(db *database, journal *journal) *writer {
	w := &writer{db: db, journal: journal, waiting: make(chan struct{}, 1), stopped: make(chan struct{})}
	go w.run()
	return w
}

// submit adds to the next batch, and returns once that is on disk.
func (w *writer) submit(add func(*batch)) error {
	w.mu.Lock()
	if w.closed {
		w.mu.Unlock()
		return errClosed
	}
	if w.next == nil {
		w.next = &batch{entries: w.spare, done: make(chan struct{})}
		w.spare = nil
		w.waiting <- struct{}{}
	}
	joined := w.next
	add(joined)
	joined.size++
	w.mu.Unlock()

	<-joined.done
	return joined.err
}

func (w *writer) run() {
	defer close(w.stopped)
	for range w.waiting {
		current := w.gather()
		began := time.Now()
		current.err = w.commit(current)
		w.activity.count(current, began)
		close(current.done)
	}
}

// gather takes the next batch once it has stopped growing. It waits for no timer, only for goroutines that are ready to
// run. Without that, the first to submit hands a lone core straight to the writer, and every move gets its own commit.
func (w *writer) gather() *batch {
	w.mu.Lock()
	defer w.mu.Unlock()
	for size := 0; size < w.next.size && w.next.size < ampleBatch; {
		size = w.next.size
		w.mu.Unlock()
		runtime.Gosched()
		w.mu.Lock()
	}
	current := w.next
	w.next = nil
	return current
}

func (w *writer) commit(b *batch) error {
	if err := w.journal.resolveDoubt(w.db); err != nil {
		return err
	}
	change := w.journal.plan(b, time.Now())
	if err := w.faults.around(func() error { return w.transact(b, change) }); err != nil {
		w.journal.doubt(change)
		return err
	}
	w.journal.committed(change)
	clear(b.entries)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.spare = b.entries[:0]
	return nil
}

func (w *writer) transact(b *batch, change *change) (err error) {
	if len(b.jobs) == 0 && len(change.folded) == 0 {
		return change.write(w.db) // One statement is a transaction by itself.
	}
	defer func() {
		if err != nil {
			_ = w.db.run("ROLLBACK") // SQLite has often done so already.
		}
	}()
	if err := w.db.run("BEGIN IMMEDIATE"); err != nil {
		return err
	}
	if err := change.write(w.db); err != nil {
		return err
	}
	for _, job := range b.jobs {
		if err := job(w.db); err != nil {
			return err
		}
	}
	return w.db.run("COMMIT")
}

func (w *writer) close() error {
	w.mu.Lock()
	if !w.closed {
		w.closed = true
		close(w.waiting)
	}
	w.mu.Unlock()
	<-w.stopped
	return w.db.Close()
}

// write runs a job in the next transaction.
func (s *Store) write(job func(*database) error) error {
	return s.writer.submit(func(b *batch) { b.jobs = append(b.jobs, job) })
}

// writeOne runs one statement in the next transaction.
func (s *Store) writeOne(query string, args ...any) error {
	return s.write(func(db *database) error { return db.run(query, args...) })
}

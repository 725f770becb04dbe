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
	jobs []func(database) error
	// folds select rooms to fold now, besides those that are due.
	folds []func(*unfolded) bool
	// beaten has the watch ids of the entries that another node got ahead of.
	beaten map[string]bool

	size int
	done chan struct{}
	err  error
}

// writer commits batches one after another. Each gathers what arrived during the commit before it.
type writer struct {
	commit  func(*batch) error
	waiting chan struct{}
	stopped chan struct{}

	activity *Activity

	mu     sync.Mutex
	next   *batch
	closed bool
	// spare is the emptied entries of an earlier batch.
	spare []entry
}

func startWriter(commit func(*batch) error, activity *Activity) *writer {
	w := &writer{commit: commit, activity: activity, waiting: make(chan struct{}, 1), stopped: make(chan struct{})}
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
		w.activity.count(len(current.entries)-len(current.beaten), began, current.err)
		close(current.done)
		if current.err == nil { // Otherwise the journal keeps them, in case they landed.
			w.recycle(current.entries)
		}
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

func (w *writer) recycle(entries []entry) {
	clear(entries)
	w.mu.Lock()
	defer w.mu.Unlock()
	w.spare = entries[:0]
}

func (w *writer) close() {
	w.mu.Lock()
	if !w.closed {
		w.closed = true
		close(w.waiting)
	}
	w.mu.Unlock()
	<-w.stopped
}

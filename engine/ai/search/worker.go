package search

import (
	"context"
	"runtime"
	"sync/atomic"
	"time"

	"github.com/banmen/banmen/engine/ai/pattern"
)

// worker is one thread of a search.
type worker struct {
	table     *table
	evaluator *pattern.Evaluator
	// others are the threads that share the table.
	others []*worker
	polite bool

	ctx      context.Context
	deadline time.Time
	// work counts roughly the time spent, in evaluations. It is the same on every machine.
	work, mostWork, nextPoll, nextYield int
	// guesses counts the cut-offs that were not proven, so that a subtree without any can be stored as exact.
	guesses int
	// shareFrom is the least draft at which threads divide the moves among them.
	shareFrom draft

	// lists has the moves of the position on the current path with each number of empty squares.
	lists [65]moveList
	// path has the keys of those positions, for the other threads to see.
	path [65]atomic.Uint64
	// unwind, unless it is 0, tells the worker to give up until it is back at that number of empty squares.
	unwind atomic.Int32
}

const (
	// stop unwinds a worker all the way.
	stop = 100

	pollEvery  = 1 << 9
	yieldEvery = 1 << 13
)

// halted reports whether scores have become meaningless: they must be neither used nor stored.
func (w *worker) halted() bool { return w.unwind.Load() != 0 }

func (w *worker) spend(work int) {
	if w.work += work; w.work >= w.nextPoll {
		w.poll()
	}
}

// poll reads the clock itself, because a context's timer fires late while every processor is busy.
func (w *worker) poll() {
	w.nextPoll = w.work + pollEvery
	if w.polite && w.work >= w.nextYield {
		w.nextYield = w.work + yieldEvery
		runtime.Gosched()
	}
	if w.expired() {
		w.unwind.Store(stop)
	}
}

func (w *worker) expired() bool {
	return w.ctx.Err() != nil || 0 < w.mostWork && w.mostWork <= w.work || !w.deadline.IsZero() && time.Until(w.deadline) <= 0
}

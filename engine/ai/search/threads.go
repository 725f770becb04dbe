package search

import (
	"slices"
	"sync"

	"github.com/banmen/banmen/engine/reversi"
)

// Threads all search the same tree, and share only the table. A thread puts off a move that another is already in, so
// they spread over the siblings (ABDADA), and whoever settles a position calls the others out of it.

// race runs a search on every thread until one of them finishes it. It fails if time runs out first.
func (s *Searcher) race(d draft, search func(*worker) int) (score int, ok bool) {
	workers := s.workers
	if d < shareFromDepth {
		workers = workers[:1]
	}
	for _, w := range workers {
		w.unwind.Store(0)
		w.shareFrom = exact + 1
		if len(workers) > 1 {
			w.shareFrom = shareFromDepth
			if d >= bold {
				w.shareFrom = bold
			}
		}
	}
	var finish sync.Once
	run := func(w *worker) {
		if result, finished := w.persist(stop-1, func() int { return search(w) }); finished {
			finish.Do(func() { score, ok = result, true })
		}
		for _, other := range w.others {
			other.unwind.Store(stop)
		}
	}
	var helpers sync.WaitGroup
	for _, w := range workers[1:] {
		helpers.Go(func() { run(w) })
	}
	run(workers[0])
	helpers.Wait()
	return score, ok
}

// Smaller subtrees are not worth dividing.
const (
	shareFromDepth   = 5
	shareFromEmpties = 13
)

// inView searches a position where the other threads can see it.
func (w *worker) inView(b reversi.Board, search func() int) int {
	level, key := int32(emptiesOf(b)), keyOf(b)
	defer w.path[level].Store(w.path[level].Swap(key))
	score, finished := w.persist(level, search)
	for _, other := range w.others {
		if finished && other.path[level].Load() == key {
			other.unwind.CompareAndSwap(0, level)
		}
	}
	return score
}

// persist searches again whenever the worker is called back to this level or one below. The answer is then in the table.
func (w *worker) persist(level int32, search func() int) (score int, finished bool) {
	for {
		score = search()
		if target := w.unwind.Load(); target == 0 || target > level || !w.unwind.CompareAndSwap(target, 0) {
			return score, target == 0
		}
	}
}

// taken reports whether another thread is searching a position.
func (w *worker) taken(b reversi.Board) bool {
	level, key := emptiesOf(b), keyOf(b)
	return slices.ContainsFunc(w.others, func(other *worker) bool { return other.path[level].Load() == key })
}

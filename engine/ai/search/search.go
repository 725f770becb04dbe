// Package search finds the best moves in Reversi: by selective search on an evaluation, and exactly near the end.
package search

import (
	"context"
	"slices"
	"time"

	"github.com/banmen/banmen/engine/ai/pattern"
	"github.com/banmen/banmen/engine/reversi"
)

// Options set up a Searcher.
type Options struct {
	// TableBytes is rounded down to a power of two.
	TableBytes int
	// Threads is 1 if left out.
	Threads int
	// Evaluator is the trained one if left out.
	Evaluator *pattern.Evaluator
	// Polite lets other goroutines run several times a millisecond, as a server needs.
	Polite bool
}

// Searcher runs one search at a time, and remembers what it can for the next.
type Searcher struct {
	table   *table
	workers []*worker
}

// New allocates a Searcher and its table.
func New(options Options) *Searcher {
	if options.Evaluator == nil {
		options.Evaluator = pattern.Trained()
	}
	s := &Searcher{table: newTable(options.TableBytes), workers: make([]*worker, max(options.Threads, 1))}
	for i := range s.workers {
		s.workers[i] = &worker{table: s.table, evaluator: options.Evaluator, polite: options.Polite}
	}
	for i, w := range s.workers {
		w.others = slices.Concat(s.workers[:i], s.workers[i+1:])
	}
	return s
}

// Forget empties the table, so that the next search owes nothing to those before.
func (s *Searcher) Forget() { clear(s.table.buckets) }

// Plan says how far to search. With the zero Plan, the position is solved.
type Plan struct {
	// Depth, unless it is 0, is the most plies. A depth that reaches the end of the game solves it.
	Depth int
	// Work, unless it is 0, is the most effort for each thread. Unlike time, it goes equally far on every machine.
	Work int
	// Time, unless it is 0, cuts the search short, as the context can too.
	Time time.Duration
	// Rate is the squares whose scores are wanted even if they are not the best.
	Rate uint64
}

// Move is a square, and the mover's final margin after it in units of Disc.
type Move struct {
	Square, Score int
}

// Result is what a search found.
type Result struct {
	// Moves is the best move and those that the Plan rates, best first.
	Moves []Move
	// Depth is the plies searched. Exact marks the scores as proven.
	Depth int
	Exact bool
	// Work is in the units of Plan.Work.
	Work int
}

// Search deepens step by step, in a position where the mover has a move. It gives a result however soon it is stopped.
func (s *Searcher) Search(ctx context.Context, b reversi.Board, plan Plan) Result {
	deadline, timed := ctx.Deadline()
	if limit := time.Now().Add(plan.Time); plan.Time != 0 && (!timed || limit.Before(deadline)) {
		deadline = limit
	}
	s.table.nextSearch()
	for _, w := range s.workers {
		w.ctx, w.deadline, w.mostWork = ctx, deadline, plan.Work
		w.work, w.nextPoll, w.nextYield = 0, pollEvery, yieldEvery
	}

	empties, r := emptiesOf(b), s.newRoot(b, plan.Rate)
	last, solving := exact, plan.Time == 0 && plan.Work == 0
	if 0 < plan.Depth && plan.Depth < empties {
		last = draft(plan.Depth)
	}
	result := Result{Moves: r.rated(), Depth: 1}
	// A draft that starts late would seldom finish.
	for d := draft(1); d < last && (plan.Work == 0 || result.Work < plan.Work/3); {
		d = min(d.next(empties, solving), last)
		finished := r.search(d)
		if finished || plan.Rate == 0 {
			result.Moves = r.rated()
		}
		result.Work = s.workers[0].work
		if !finished {
			break
		}
		result.Depth, result.Exact = min(int(d), empties), d == exact
	}
	return result
}

// Line is a move and the play that the last search expects after it, at most so many moves in all, without passes.
func (s *Searcher) Line(b reversi.Board, square, most int) (squares []int) {
	for len(squares) < most && b.Moves()>>square&1 != 0 {
		squares = append(squares, square)
		b = reversi.NewPosition(b.Place(square, b.Flips(square)), reversi.Black).Bits()
		square = s.table.probe(b).move()
		if emptiesOf(b) <= 10 && b.Moves() != 0 { // The table keeps little so near the end, and solving is quick.
			square = s.Search(context.Background(), b, Plan{}).Moves[0].Square
		}
	}
	return squares
}

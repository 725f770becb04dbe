package ai

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai/search"
	"github.com/banmen/banmen/engine/reversi"
)

// A level goes wrong as people do: it looks too few moves ahead, is tempted by a move that flips many discs, and
// misjudges moves that are close.
type level struct {
	search.Plan
	// naivety is the share of its judgement, from 0 to 1, that goes by a beginner's taste instead of the search.
	naivety float64
	// blur is the standard deviation of its misjudgement, in discs.
	blur float64
}

var levels = [...]level{
	{Plan: search.Plan{Depth: 1}, naivety: 1, blur: 1.5},
	{Plan: search.Plan{Depth: 1}, naivety: 0.7, blur: 2},
	{Plan: search.Plan{Depth: 1}, naivety: 0.3, blur: 2.5},
	{Plan: search.Plan{Depth: 2}, naivety: 0.1, blur: 2},
	{Plan: search.Plan{Depth: 3}, blur: 1},
	{Plan: search.Plan{Depth: 5}},
	{Plan: search.Plan{Work: 100_000}},
	{Plan: search.Plan{Work: 8_000_000, Time: 1200 * time.Millisecond}},
}

// Every level is a little blurred in the opening, so that games vary.
const (
	openingDiscs = 12
	openingBlur  = 0.8
)

// Levels implements engine.Computer.
func (*Reversi) Levels() int { return len(levels) }

// Move implements engine.Computer.
func (r *Reversi) Move(ctx context.Context, game engine.Game, number int) string {
	b, l := boardOf(game), levels[min(max(number, 1), len(levels))-1]
	if bits.OnesCount64(b.Own|b.Opp) < openingDiscs {
		l.blur = max(l.blur, openingBlur)
	}
	if l.blur > 0 {
		l.Rate = b.Moves()
	}
	if bits.OnesCount64(b.Moves()) == 1 {
		return game.Legal()[0]
	}

	var searcher *search.Searcher
	if number >= len(levels) {
		searcher = borrow(&r.large, largeTable, r.Threads)
		defer r.large.Put(searcher)
	} else {
		searcher = borrow(&r.small, smallTable, 1)
		defer r.small.Put(searcher)
		searcher.Forget() // Or it would play on what a stronger level has left in the table.
	}
	return reversi.Grid.SquareName(l.choose(b, searcher.Search(ctx, b, l.Plan).Moves))
}

func (l level) choose(b reversi.Board, moves []search.Move) (square int) {
	best := math.Inf(-1)
	for _, move := range moves {
		judged := (1-l.naivety)*float64(move.Score)/search.Disc + l.naivety*taste(b, move.Square) + l.blur*rand.NormFloat64()
		if judged > best {
			best, square = judged, move.Square
		}
	}
	return square
}

// taste is how a beginner sees a move: the more flips the better, and best of all a corner.
func taste(b reversi.Board, square int) float64 {
	return float64(bits.OnesCount64(b.Flips(square)) + 3*int(reversi.Corners>>square&1))
}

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
	// haste is the chance that it moves by a beginner's taste, without looking ahead at all.
	haste float64
	// blur is the standard deviation of its misjudgement, in discs.
	blur float64
}

var levels = [...]level{
	{haste: 1},
	{Depth: 1, haste: 0.55, blur: 1},
	{Depth: 2, haste: 0.3, blur: 1},
	{Depth: 4, haste: 0.15, blur: 0.5},
	{Depth: 6, haste: 0.055},
	{Work: 360_000, haste: 0.03},
	{Work: 4_400_000, haste: 0.007},
	{Work: 24_000_000, Time: 1300 * time.Millisecond},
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
	if bits.OnesCount64(b.Moves()) == 1 || rand.Float64() < l.haste {
		return choose(byTaste(b), tasteBlur)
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
	return choose(searcher.Search(ctx, b, l.Plan).Moves, l.blur)
}

func choose(moves []search.Move, blur float64) string {
	best, square := math.Inf(-1), 0
	for _, move := range moves {
		if judged := float64(move.Score)/search.Disc + blur*rand.NormFloat64(); judged > best {
			best, square = judged, move.Square
		}
	}
	return reversi.Grid.SquareName(square)
}

const tasteBlur = 1.5

// byTaste scores moves as a beginner does: the more flips the better, and best of all a corner.
func byTaste(b reversi.Board) (moves []search.Move) {
	for left := b.Moves(); left != 0; left &= left - 1 {
		square := bits.TrailingZeros64(left)
		appeal := bits.OnesCount64(b.Flips(square)) + 4*int(reversi.Corners>>square&1)
		moves = append(moves, search.Move{Square: square, Score: appeal * search.Disc})
	}
	return moves
}

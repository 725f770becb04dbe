package search

import (
	"slices"

	"github.com/banmen/banmen/engine/reversi"
)

// root is the moves of the position being searched, the best so far first.
type root struct {
	*Searcher
	moves []rootMove
	rate  uint64
}

type rootMove struct {
	reversi.Child
	// score is only an upper bound, unless the move is the best or is to be rated.
	score int
}

// newRoot ranks the moves by a search of one ply.
func (s *Searcher) newRoot(b reversi.Board, rate uint64) *root {
	r, w := &root{Searcher: s, rate: rate}, s.workers[0]
	for _, child := range b.Expand(b.Moves(), &w.lists[0].children) {
		r.moves = append(r.moves, rootMove{child, -w.midgame(child.Board, child.Moves, 0, -infinity, infinity)})
	}
	r.sort(r.moves)
	return r
}

func (r *root) sort(moves []rootMove) {
	slices.SortStableFunc(moves, func(a, b rootMove) int { return b.score - a.score })
}

func (r *root) rated() (moves []Move) {
	for i, move := range r.moves {
		if i == 0 || r.rate>>move.Square&1 != 0 {
			moves = append(moves, Move{move.Square, move.score})
		}
	}
	return moves
}

// search goes through the moves at one draft, and reports whether it got to the end. Either way, a move that has beaten
// the first has taken its place.
func (r *root) search(d draft) bool {
	for i, move := range r.moves {
		floor := r.moves[0].score
		if i == 0 || r.rate>>move.Square&1 != 0 {
			floor = -infinity
		}
		score, ok := r.score(move, d, floor)
		if ok {
			r.moves[i].score = score
		}
		if score > r.moves[0].score && i > 0 {
			copy(r.moves[1:], r.moves[:i])
			r.moves[0] = rootMove{move.Child, score}
		}
		if !ok {
			return false
		}
	}
	r.sort(r.moves[1:])
	return true
}

// score finds a move's score, or an upper bound if that is no more than floor. Stopped, it gives a lower bound.
func (r *root) score(move rootMove, d draft, floor int) (score int, ok bool) {
	if d >= bold {
		return r.endgameScore(move, d, floor)
	}
	within := func(alpha, beta int) (int, bool) {
		return r.race(d, func(w *worker) int { return -w.midgame(move.Board, move.Moves, int(d)-1, -beta, -alpha) })
	}
	lower, guess := -infinity, move.score
	if floor > -infinity {
		if guess, ok = within(floor, floor+1); !ok {
			return lower, false
		} else if guess <= floor {
			return guess, true
		}
		lower = guess
	}
	// A narrow window around the guess is quicker, and widens on the side that fails.
	alpha, beta := max(guess-2*Disc, floor), guess+2*Disc
	for width := 4 * Disc; ; width *= 2 {
		switch score, ok = within(alpha, beta); {
		case !ok:
			return lower, false
		case score >= beta:
			beta = min(score+width, infinity)
		case score <= alpha && alpha > floor:
			alpha = max(score-width, floor)
		default:
			return score, true
		}
	}
}

// endgameScore closes in on the score with null windows, from the last draft's score or from the floor (MTD(f)).
func (r *root) endgameScore(move rootMove, d draft, floor int) (score int, ok bool) {
	lower, upper := -64, 64
	gamma := floor/Disc + 1
	if floor == -infinity {
		gamma = (min(move.score, 63*Disc)+64*Disc)/Disc - 64 | 1
	}
	for lower < upper && upper*Disc > floor {
		bound, ok := r.race(d, func(w *worker) int { return -w.endgame(move.Board, move.Moves, d, -gamma) })
		switch {
		case !ok:
			return lower * Disc, false
		case bound > gamma:
			lower, gamma = bound, bound+1
		default:
			upper, gamma = bound, bound-1
		}
	}
	return upper * Disc, true
}

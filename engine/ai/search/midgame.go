package search

import (
	"math/bits"

	"github.com/banmen/banmen/engine/reversi"
)

// midgame is a fail-soft principal variation search to a depth, in which a pass is no ply.
func (w *worker) midgame(b reversi.Board, moves uint64, depth, alpha, beta int) int {
	switch {
	case moves == 0:
		if replies := b.Pass().Moves(); replies != 0 {
			return -w.midgame(b.Pass(), replies, depth, -beta, -alpha)
		}
		return b.Margin() * Disc
	case depth == 0:
		return w.evaluator.Evaluate(b)
	case depth == 1:
		return w.frontier(b, moves, beta)
	case draft(depth) >= w.shareFrom:
		return w.inView(b, func() int { return w.midgameNode(b, moves, depth, alpha, beta) })
	}
	return w.midgameNode(b, moves, depth, alpha, beta)
}

// frontier searches one ply, where ordering would cost more than it saves.
func (w *worker) frontier(b reversi.Board, moves uint64, beta int) int {
	best := -infinity
	for _, class := range &squareClasses {
		for left := moves & class; left != 0; left &= left - 1 {
			square := bits.TrailingZeros64(left)
			child := b.Place(square, b.Flips(square))
			if child.Own == 0 {
				return 64 * Disc
			}
			w.work++
			if best = max(best, -w.evaluator.Evaluate(child)); best >= beta {
				return best
			}
		}
	}
	return best
}

func (w *worker) midgameNode(b reversi.Board, moves uint64, depth, alpha, beta int) int {
	if w.spend(3); w.halted() {
		return 0
	}
	known := w.table.probe(b)
	if known.draft() >= draft(depth) {
		switch {
		case known.lower() >= beta || known.lower() == known.upper():
			return known.lower()
		case known.upper() <= alpha:
			return known.upper()
		}
	}
	if beta == alpha+1 {
		if score, ok := w.probCut(b, moves, depth, alpha, beta, midgameCaution); ok {
			return score
		}
	}

	list := w.list(b, moves, known.move())
	if depth > 2 {
		w.prefetch(list)
	}
	o := order{depth: max(depth-5, 0) / 3, reply: Disc, alpha: alpha, shared: draft(depth) > w.shareFrom}
	best, move := -infinity, noMove
	for child := w.pick(list, &o); child != nil; child = w.pick(list, &o) {
		floor, score := max(alpha, best), infinity
		if list.tried > 1 && floor+1 < beta && depth > 2 {
			score = -w.midgame(child.Board, child.Moves, depth-1, -floor-1, -floor)
		}
		if score == infinity || floor < score && score < beta {
			score = -w.midgame(child.Board, child.Moves, depth-1, -beta, -floor)
		}
		if w.halted() {
			return 0
		}
		if score > best {
			if best, move = score, child.Square; best >= beta {
				break
			}
		}
	}
	w.table.store(b, draft(depth), depth, alpha, beta, best, move)
	return best
}

func (w *worker) prefetch(list *moveList) {
	for i := range list.children[:list.count] {
		prefetch(w.table.bucket(list.children[i].Board))
	}
}

package search

import "github.com/banmen/banmen/engine/reversi"

// How far outside the window a shallow search must land, in hundredths of its usual difference from the deep one.
const midgameCaution = 75

var endgameCaution = [exact]int{bold: 120, wary: 190}

// probCut lets a shallow search stand for a deep one when it lands far outside the window (Buro's ProbCut).
func (w *worker) probCut(b reversi.Board, moves uint64, depth, alpha, beta, caution int) (score int, ok bool) {
	empties := emptiesOf(b)
	shallow := depth/4*2 + depth&1
	if depth == empties {
		shallow = max(0, (depth-4)/8*2-depth&1)
	}
	margin := deviation(empties, depth, shallow) * caution / 100
	static := w.evaluator.Evaluate(b)
	if high := beta + margin; static >= beta && high < 64*Disc {
		if shallow == 0 && static >= high || shallow > 0 && w.midgame(b, moves, shallow, high-1, high) >= high {
			return beta, true
		}
	}
	if low := alpha - margin; static <= alpha && low > -64*Disc {
		if shallow == 0 && static <= low || shallow > 0 && w.midgame(b, moves, shallow, low, low+1) <= low {
			return alpha, true
		}
	}
	return 0, false
}

// deviation is the standard deviation of a deep search's score from a shallow one's, as a rough fit to self-play.
func deviation(empties, depth, shallow int) int {
	if depth == empties {
		return max(90-6*shallow, 40) * Disc / 10
	}
	byPhase := min(70-empties, 46) * Disc / 10
	return byPhase * max(95+8*(depth-2*shallow), 70) / 100
}

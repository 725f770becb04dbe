package search

import (
	"cmp"

	"github.com/banmen/banmen/engine/reversi"
)

// What a position is worth spending on depends on its empty squares.
const (
	evaluateFrom  = 11
	probCutFrom   = 11
	lookAheadFrom = 12
)

// endgame finds on which side of gamma the final margin lies, and gives a bound on it, in discs. Margins are even, so
// an odd gamma is a null window.
func (w *worker) endgame(b reversi.Board, moves uint64, d draft, gamma int) int {
	empties := emptiesOf(b)
	if ceiling, ok := stableCeiling(b, gamma); ok {
		return ceiling
	}
	switch {
	case empties <= shallowEmpties:
		w.work += 8
		return shallow(b, moves, gamma)
	case moves == 0:
		if replies := b.Pass().Moves(); replies != 0 {
			return -w.endgame(b.Pass(), replies, d, -gamma)
		}
		return b.Margin()
	case empties >= shareFromEmpties && d >= w.shareFrom:
		return w.inView(b, func() int { return w.endgameNode(b, moves, d, gamma) })
	}
	return w.endgameNode(b, moves, d, gamma)
}

func (w *worker) endgameNode(b reversi.Board, moves uint64, d draft, gamma int) int {
	if w.spend(3); w.halted() {
		return 0
	}
	empties, known, guesses := emptiesOf(b), w.table.probe(b), w.guesses
	if bound, ok := w.settles(known, d, gamma); ok {
		return bound
	}
	if d < exact && empties >= probCutFrom {
		if score, ok := w.probCut(b, moves, empties, gamma*Disc-1, gamma*Disc+1, endgameCaution[d]); ok {
			w.guesses++
			return gamma + cmp.Compare(score, gamma*Disc)
		}
	}

	first := known.move()
	if known.draft() < 6 { // So shallow a search knows less than the ranking, which also counts replies.
		first = noMove
	}
	list := w.list(b, moves, first)
	if empties > shallowEmpties+1 {
		w.prefetch(list)
	}
	if empties >= lookAheadFrom {
		w.lookAhead(list, d, gamma)
	}
	o := order{depth: byReplies, reply: 5 * Disc / 2, odd: oddQuadrants(b.Empty())}
	if empties >= evaluateFrom {
		o = order{depth: max(0, empties-14) / 3, reply: 4 * Disc, alpha: gamma * Disc}
		o.shared = empties > shareFromEmpties && d >= w.shareFrom
	}
	best, move := -65, noMove
	for child := w.pick(list, &o); child != nil; child = w.pick(list, &o) {
		score := -w.endgame(child.Board, child.Moves, d, -gamma)
		if w.halted() {
			return 0
		}
		if score > best {
			if best, move = score, child.Square; best > gamma {
				break
			}
		}
	}
	if w.guesses == guesses {
		d = exact
	}
	w.table.store(b, d, empties, gamma*Disc, gamma*Disc, best*Disc, move)
	return best
}

// lookAhead puts first a move that the table already shows to beat gamma, which saves searching any.
func (w *worker) lookAhead(list *moveList, d draft, gamma int) {
	for i := range list.children[:list.count] {
		if e := w.table.probe(list.children[i].Board); e.upper() < -gamma*Disc && e.draft() >= d {
			list.first = i
			return
		}
	}
}

// settles gives the bound in an entry if it answers the question at a draft.
func (w *worker) settles(e entry, d draft, gamma int) (bound int, ok bool) {
	switch {
	case e.draft() < d:
		return 0, false
	case e.lower() > gamma*Disc:
		bound = e.lower()
	case e.upper() < gamma*Disc:
		bound = e.upper()
	default:
		return 0, false
	}
	if e.draft() < exact {
		w.guesses++
	}
	return bound / Disc, true
}

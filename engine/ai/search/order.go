package search

import (
	"math/bits"

	"github.com/banmen/banmen/engine/reversi"
)

// moveList hands out the moves of a position, the most promising first.
type moveList struct {
	children reversi.Children
	// keys has, for each move that is left, its cost above its index. The least goes first.
	keys  [64]int32
	count int
	// The move from the table goes before the others are ranked, since it usually cuts off.
	first  int
	ranked bool
	tried  int
}

const (
	indexBits = 6
	indexMask = 1<<indexBits - 1
	putOff    = 1 << 24
	used      = 1 << 30
)

// list plays every move of a position. The square first, if it is one of them, goes before the others.
func (w *worker) list(b reversi.Board, moves uint64, first int) *moveList {
	l := &w.lists[emptiesOf(b)]
	l.count = len(b.Expand(moves, &l.children))
	l.first, l.ranked, l.tried = -1, false, 0
	if bit := uint64(1) << first; moves&bit != 0 {
		l.first = bits.OnesCount64(moves & (bit - 1))
	}
	return l
}

// An order says how to rank moves.
type order struct {
	// depth is that of the search that rates each move; at byReplies there is no evaluation at all.
	depth int
	// reply is the cost of each reply that a move leaves, since fewer replies make a smaller tree.
	reply int
	// odd is the squares that parity favours, for an order byReplies.
	odd uint64
	// alpha is the score that a move has to beat.
	alpha int
	// shared lists put off the moves that other threads are in.
	shared bool
}

const byReplies = -1

// pick gives the next move, or nil after the last.
func (w *worker) pick(l *moveList, o *order) *reversi.Child {
	if l.tried == l.count {
		return nil
	}
	if l.tried++; l.tried == 1 && (l.first >= 0 || l.count == 1) {
		return &l.children[max(l.first, 0)]
	}
	if !l.ranked {
		w.rank(l, o)
	}
	for {
		least := int32(used)
		for _, key := range l.keys[:l.count] {
			least = min(least, key)
		}
		i := least & indexMask
		if o.shared && l.tried > 1 && least < putOff/2 && w.taken(l.children[i].Board) {
			l.keys[i] += putOff
			continue
		}
		l.keys[i] = used
		return &l.children[i]
	}
}

func (w *worker) rank(l *moveList, o *order) {
	l.ranked = true
	for i := range l.children[:l.count] {
		if i == l.first {
			l.keys[i] = used
			continue
		}
		child := &l.children[i]
		cost := o.reply * (bits.OnesCount64(child.Moves) + bits.OnesCount64(child.Moves&reversi.Corners))
		switch o.depth {
		case byReplies:
			cost += int(squareCosts[child.Square&63]) - int(o.odd>>(child.Square&63)&1)*Disc
		case 0:
			cost += w.evaluator.Evaluate(child.Board)
		default:
			cost += w.midgame(child.Board, child.Moves, o.depth, -o.alpha-16*Disc, -o.alpha+8*Disc)
		}
		l.keys[i] = int32(cost<<indexBits | i)
	}
	w.spend(l.count)
}

// The squares, from those that are usually best to those that give a corner away.
var squareClasses = [...]uint64{reversi.Corners, 0x3c3cffffffff3c3c, 0x42c300000000c342}

var squareCosts = func() (costs [64]int8) {
	for square := range costs {
		for class, squares := range squareClasses {
			costs[square] += int8(squares >> square & 1 * uint64(class) * Disc)
		}
	}
	return costs
}()

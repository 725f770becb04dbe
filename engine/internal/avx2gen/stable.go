package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"   //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/reg"     //nolint:revive // So that instructions read as assembly.

	"github.com/banmen/banmen/engine/ai/search"
)

// roomFor is, for each axis, the squares from which one can go a number of squares, backward if it is negative.
func roomFor(squares int) Mem {
	var words [4]uint64
	for lane, axis := range axes {
		for square := range 64 {
			if column, row := square%8+squares*axis[0], square/8+squares*axis[1]; 0 <= min(column, row) && max(column, row) < 8 {
				words[lane] |= 1 << square
			}
		}
	}
	if squares < 0 {
		return constant(fmt.Sprint("roomBack", -squares), words[:]...)
	}
	return constant(fmt.Sprint("room", squares), words[:]...)
}

// stable is the search package's portableStable.
func (b board) stable() GPVirtual {
	up := xor(allOnes(), or(b.own, b.opp))
	down := up
	for _, squares := range []int{1, 2, 4} {
		up = or(up, shiftUp(and(roomFor(squares), up), steps(uint64(squares))))
		down = or(down, shiftDown(and(roomFor(-squares), down), steps(uint64(squares))))
	}
	exposed := and(roomFor(1), and(roomFor(-1), or(up, down)))
	stable, grow := andNot(b.opp, acrossLanes(or, exposed)), label("grow")
	mark(grow)
	shielded := or(shiftUp(stable, steps(1)), shiftDown(stable, steps(1)))
	grown := andNot(b.opp, acrossLanes(or, andNot(exposed, shielded)))
	VPTEST(grown, stable)
	VMOVDQU(grown, stable)
	JCC(grow)
	return firstLane(stable)
}

// cutIfStable leaves the level when the opponent's stable discs alone keep the score below gamma.
func cutIfStable(n node, f frame, score GPVirtual, done LabelRef) {
	ceiling := func(discs Op) {
		lost := scalar(POPCNTQ, discs)
		NEGQ(lost)
		LEAQ(Mem{Base: lost, Index: lost, Scale: 1, Disp: 64}, score)
	}
	open := label("open")
	ceiling(f.opp)
	ADDQ(U8(search.StableSlack), score)
	CMPQ(score, n.gamma)
	JGT(open)
	ceiling(n.stable())
	CMPQ(score, n.gamma)
	JLT(done)
	mark(open)
}

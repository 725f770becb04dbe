package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/reg"     //nolint:revive // So that instructions read as assembly.
)

// The layout of the search package's squareLines.
const (
	lineMasks   = 0
	lineFactors = 4 * 8
	lineFlips   = 8 * 8
	linesSize   = lineFlips + 4*256*2
)

// lastTwo plays both orders of the last two moves. That is cheaper than mispredicting whether the first cuts off.
func (s solver) lastTwo(n node) GPVirtual {
	turn, done := label("turn"), label("done")
	first, second, passed := scalar(TZCNTQ, n.empty), GP64(), AllocLocal(8)
	BLSRQ(n.empty, second)
	TZCNTQ(second, second)
	MOVQ(I32(0), passed)

	mark(turn)
	own := firstLane(n.own)
	firstFlips, secondFlips := firstLane(n.flips(raysOf(s.rays, first))), firstLane(n.flips(raysOf(s.rays, second)))
	score, other := s.lastOne(own, firstFlips, first, second), s.lastOne(own, secondFlips, second, first)
	CMPQ(other, score)
	CMOVQGT(other, score)
	ORQ(firstFlips, secondFlips)
	JNZ(done)
	swap := load(n.own)
	VMOVDQU(n.opp, n.own)
	VMOVDQU(swap, n.opp)
	XORQ(I8(-1), passed)
	JNZ(turn)
	MOVQ(margin(scalar(POPCNTQ, firstLane(n.own)), 2), score)

	mark(done)
	negateIf(passed, score)
	return score
}

// lastOne scores a move after which only one square is empty, or gives noScore if it flips nothing.
func (s solver) lastOne(before, flips, square, last GPVirtual) GPVirtual {
	own, lines := scalar(MOVQ, before), GP64()
	BTSQ(square, own)
	ORQ(flips, own)
	IMUL3Q(U32(linesSize), last, lines)
	ADDQ(s.lines, lines)
	var counts GPVirtual
	for axis := range axes {
		index := scalar(MOVQ, Mem{Base: lines, Disp: lineMasks + 8*axis})
		ANDQ(own, index)
		IMULQ(Mem{Base: lines, Disp: lineFactors + 8*axis}, index)
		SHRQ(U8(56), index)
		count := scalar(MOVWQZX, Mem{Base: lines, Index: index, Scale: 2, Disp: lineFlips + 2*256*axis})
		if counts == nil {
			counts = count
		} else {
			ADDQ(count, counts)
		}
	}

	// The opponent takes the square if it can, or else the mover does, or else it goes to the winner.
	discs := scalar(POPCNTQ, own)
	change, lost := scalar(MOVQ, discs), scalar(MOVBQZX, counts.As8())
	SHRQ(U8(5), change)
	SHRQ(U8(8), counts)
	CMOVQNE(scalar(LEAQ, Mem{Base: counts, Disp: 1}), change)
	NEGQ(lost)
	CMOVQNE(lost, change)
	ADDQ(change, discs)
	score := scalar(LEAQ, Mem{Base: discs, Index: discs, Scale: 1, Disp: -64})
	TESTQ(flips, flips)
	CMOVQEQ(scalar(MOVQ, I32(noScore)), score)
	return score
}

package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/reg"     //nolint:revive // So that instructions read as assembly.

	"github.com/banmen/banmen/engine/reversi"
)

// xSquares are diagonally next to the corners.
const xSquares uint64 = 0x0042000000004200

// An attempt emits the search of one move. It falls through unless the move cuts off.
type attempt func(square GPVirtual, child board, moves GPVirtual)

// oddFirst tries the quadrants with an odd number of empty squares first, since the last move in a region is the best.
func (s solver) oddFirst(n node, f frame, tried LabelRef, try attempt) {
	left, untried, next := AllocLocal(8), GP64(), label("next")
	if n.moves != nil {
		MOVQ(n.moves, untried)
	} else {
		MOVQ(f.empty, untried)
	}
	mark(next)
	TESTQ(untried, untried)
	JZ(tried)
	choice := scalar(MOVQ, untried)
	for _, better := range []Mem{f.odd, constant("corners", reversi.Corners), constant("notX", ^xSquares)} {
		narrowed := scalar(MOVQ, choice)
		ANDQ(better, narrowed)
		CMOVQNE(narrowed, choice)
	}
	square := scalar(TZCNTQ, choice)
	BTRQ(square, untried)
	b := loadBoard(f.own, f.opp)
	flips := b.flips(raysOf(s.rays, square))
	if n.moves == nil {
		VPTEST(flips.AsX(), flips.AsX())
		JZ(next)
	}
	MOVQ(untried, left)
	try(square, b.place(square, flips), nil)
	MOVQ(left, untried)
	JMP(next)
}

// fastestFirst tries first the moves that leave the fewest replies. Up to eight 16-bit keys share a vector, each with
// its child's offset in its low byte, so that VPHMINPOSUW picks the next without a branch.
func (s solver) fastestFirst(n node, f frame, tried LabelRef, try attempt) {
	children, left, next := AllocLocal(8*childSize), AllocLocal(16), label("next")
	TESTQ(n.moves, n.moves)
	JZ(tried)
	keys, offset := XMM(), GP64()
	VPCMPEQW(n.own.AsX(), n.own.AsX(), keys)
	MOVQ(I32(0), offset)
	n.eachChild(s.rays, n.moves, func(square GPVirtual, child board) {
		key := orderKey(f, square, storeChild(children.Idx(offset, 1), square, child))
		SHLQ(U8(8), key)
		ORQ(offset, key)
		VPSLLDQ(U8(2), keys, keys)
		VPINSRW(U8(0), key.As32(), keys, keys)
		ADDQ(U8(childSize), offset)
	})

	mark(next)
	least, key := XMM(), GP64()
	VPHMINPOSUW(keys, least)
	VMOVD(least, key.As32())
	CMPW(key.As16(), I8(-1))
	JEQ(tried)
	VPBROADCASTW(least, least)
	VPCMPEQW(least, keys, least)
	VPOR(least, keys, keys)
	VMOVDQU(keys, left)
	at := children.Idx(scalar(MOVBQZX, key.As8()), 1)
	child := loadBoard(at.Offset(childOwn), at.Offset(childOpp))
	try(scalar(MOVQ, at.Offset(childSquare)), child, scalar(MOVQ, at.Offset(childMoves)))
	VMOVDQU(left, keys)
	JMP(next)
}

// orderKey counts four for each reply, and as much again for a corner. A move in an odd quadrant gains a little, and
// so does a better square.
func orderKey(f frame, square, replies GPVirtual) GPVirtual {
	key := scalar(POPCNTQ, replies)
	ANDQ(constant("corners", reversi.Corners), replies)
	ADDQ(scalar(POPCNTQ, replies), key)
	costs := make([]uint64, 64)
	for i := range costs {
		costs[i] = 3
		if reversi.Corners>>i&1 != 0 {
			costs[i] = 0
		} else if xSquares>>i&1 != 0 {
			costs[i] = 5
		}
	}
	even := GP64()
	SHRXQ(square, f.odd, even)
	NOTQ(even)
	ANDQ(U8(1), even)
	IMUL3Q(U8(3), even, even)
	ADDQ(Mem{Base: scalar(LEAQ, constant("squareCosts", costs...)), Index: square, Scale: 8}, even)
	return scalar(LEAQ, Mem{Base: even, Index: key, Scale: 4})
}

package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/reg"     //nolint:revive // So that instructions read as assembly.
)

func boardArgument() board { return loadBoard(argument("own"), argument("opp")) }

func reversiKernels() {
	TEXT("movesAVX2", NOSPLIT, "func(own, opp uint64) uint64")
	finish(boardArgument().moves())

	TEXT("flipsAVX2", NOSPLIT, "func(own, opp uint64, square int) uint64")
	finish(firstLane(boardArgument().flips(raysOf(raysTable(), scalar(MOVQ, argument("square"))))))

	TEXT("expandAVX2", NOSPLIT, "func(own, opp, moves uint64, children *byte)")
	out := Mem{Base: scalar(MOVQ, argument("children"))}
	boardArgument().eachChild(raysTable(), scalar(MOVQ, argument("moves")), func(square GPVirtual, child board) {
		storeChild(out, square, child)
		ADDQ(U8(childSize), out.Base)
	})
	finish(nil)
}

// The layout of reversi.Child.
const (
	childOwn = 8 * iota
	childOpp
	childMoves
	childSquare
	childSize
)

func storeChild(at Mem, square GPVirtual, child board) (moves GPVirtual) {
	child.store(at.Offset(childOwn), at.Offset(childOpp))
	moves = child.moves()
	MOVQ(moves, at.Offset(childMoves))
	MOVQ(square, at.Offset(childSquare))
	return moves
}

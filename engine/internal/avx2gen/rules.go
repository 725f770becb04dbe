package main

import (
	"fmt"

	. "github.com/mmcloughlin/avo/build"   //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/reg"     //nolint:revive // So that instructions read as assembly.

	"github.com/banmen/banmen/engine/reversi"
)

// board is reversi.Board in vectors.
type board struct{ own, opp VecVirtual }

func loadBoard(own, opp Mem) board { return board{spread(own), spread(opp)} }

func (b board) store(own, opp Mem) {
	VMOVQ(b.own.AsX(), own)
	VMOVQ(b.opp.AsX(), opp)
}

// axes are the lanes' directions, as steps of a column and a row, in the order of reversi.Lines.
var axes = [4][2]int{{1, 0}, {0, 1}, {1, 1}, {-1, 1}}

// steps is how far each lane shifts to go a number of squares.
func steps(squares uint64) Mem {
	return constant(fmt.Sprint("steps", squares), squares, 8*squares, 9*squares, 7*squares)
}

// raysTable has 64 bytes for each square: its four rays toward h8, then the four opposite ones.
func raysTable() GPVirtual {
	var words []uint64
	for square := range 64 {
		below := uint64(1)<<square - 1
		for _, half := range []uint64{^below, below} {
			for _, line := range reversi.Lines(square) {
				words = append(words, line&half)
			}
		}
	}
	return scalar(LEAQ, constant("rays", words...))
}

func raysOf(table, square GPVirtual) Mem {
	offset := scalar(MOVQ, square)
	SHLQ(U8(6), offset)
	return Mem{Base: table, Index: offset, Scale: 1}
}

func (b board) flips(rays Mem) VecVirtual {
	// Downward, the flips lie above the highest own disc, unless an empty square is higher still.
	down := load(rays.Offset(32))
	own := and(down, b.own)
	shadow := own
	for _, squares := range []uint64{1, 2, 4} {
		shadow = or(shadow, shiftDown(shadow, steps(squares)))
	}
	empty := xor(andNot(down, b.opp), own)
	down = andNot(and(down, vector(VPCMPGTQ, empty, own)), shadow)

	// Upward, a borrow runs through the opponent's discs to the first other square, which must be an own disc.
	up := load(rays)
	stops := andNot(up, b.opp)
	reached := and(up, xor(stops, vector(VPADDQ, allOnes(), stops)))
	run := andNot(reached, b.own)
	return acrossLanes(or, or(down, andNot(run, vector(VPCMPEQQ, run, reached))))
}

func (b board) place(square GPVirtual, flips VecVirtual) board {
	words := make([]uint64, 64)
	for i := range words {
		words[i] = 1 << i
	}
	disc := spread(Mem{Base: scalar(LEAQ, constant("discs", words...)), Index: square, Scale: 8})
	return board{own: xor(b.opp, flips), opp: xor(or(b.own, disc), flips)}
}

func (b board) moves() GPVirtual {
	const innerColumns = 0x7e7e7e7e7e7e7e7e
	inner := and(constant("inner", innerColumns, ^uint64(0), innerColumns, innerColumns), b.opp)
	one, two := load(steps(1)), load(steps(2))
	reach := func(shift func(v, by Op) VecVirtual) VecVirtual {
		run, pairs := and(inner, shift(b.own, one)), and(inner, shift(inner, one))
		run = or(run, and(inner, shift(run, one)))
		run = or(run, and(pairs, shift(run, two)))
		return shift(or(run, and(pairs, shift(run, two))), one)
	}
	return firstLane(acrossLanes(or, andNot(or(reach(shiftUp), reach(shiftDown)), or(b.own, b.opp))))
}

// eachChild emits a loop that plays each of the moves, of which there is at least one. It uses them up.
func (b board) eachChild(rays, moves GPVirtual, visit func(square GPVirtual, child board)) {
	next := label("child")
	mark(next)
	square := scalar(TZCNTQ, moves)
	visit(square, b.place(square, b.flips(raysOf(rays, square))))
	BLSRQ(moves, moves)
	JNZ(next)
}

package main

import (
	. "github.com/mmcloughlin/avo/build"   //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/operand" //nolint:revive // So that instructions read as assembly.
	. "github.com/mmcloughlin/avo/reg"     //nolint:revive // So that instructions read as assembly.

	"github.com/banmen/banmen/engine/ai/search"
)

const (
	// The levels with at least so many empty squares sort their moves, and look for stable discs.
	sortFrom   = 5
	stableFrom = 6

	noScore = -127
)

// solver emits a null-window search of the last few moves as nested loops, one for each number of empty squares. So it
// makes no calls, and each level has its own branches for the processor to predict.
type solver struct {
	rays, lines GPVirtual
}

// node is what one level hands to the next.
type node struct {
	board
	// moves is nil at the levels that try every empty square instead.
	moves GPVirtual
	// empty is the empty squares, and odd is the quadrants that have an odd number of them.
	empty, odd GPVirtual
	// The search asks on which side of the odd number gamma the score lies.
	gamma GPVirtual
}

// frame is a level's state, on the stack.
type frame struct {
	own, opp, empty, odd, gamma, best, passed Mem
}

func searchKernels() {
	TEXT("solveAVX2", 0, "func(own, opp, moves, odd uint64, gamma int, lines *byte) int")
	s := solver{rays: raysTable(), lines: scalar(MOVQ, argument("lines"))}
	empty := scalar(MOVQ, argument("own"))
	ORQ(argument("opp"), empty)
	NOTQ(empty)
	finish(s.solve(search.VectorEmpties, node{
		board: boardArgument(),
		moves: scalar(MOVQ, argument("moves")),
		empty: empty,
		odd:   scalar(MOVQ, argument("odd")),
		gamma: scalar(MOVQ, argument("gamma")),
	}))

	TEXT("stableAVX2", NOSPLIT, "func(own, opp uint64) uint64")
	finish(boardArgument().stable())

	TEXT("prefetch", NOSPLIT, "func(address *byte)")
	PREFETCHT0(Mem{Base: scalar(MOVQ, argument("address"))})
	RET()
}

// solve emits one level, with all below it, and gives the register that holds its fail-soft score.
func (s solver) solve(empties int, n node) GPVirtual {
	if empties == 2 {
		return s.lastTwo(n)
	}
	f := frame{AllocLocal(8), AllocLocal(8), AllocLocal(8), AllocLocal(8), AllocLocal(8), AllocLocal(8), AllocLocal(8)}
	turn, tried, over, done := label("turn"), label("tried"), label("over"), label("done")
	score := GP64()
	MOVQ(n.empty, f.empty)
	MOVQ(n.odd, f.odd)
	MOVQ(I32(0), f.passed)

	mark(turn)
	n.store(f.own, f.opp)
	MOVQ(n.gamma, f.gamma)
	MOVQ(I32(noScore), f.best)
	if empties >= stableFrom && empties < search.VectorEmpties {
		cutIfStable(n, f, score, done)
	}
	try := func(square GPVirtual, child board, moves GPVirtual) {
		reply := s.solve(empties-1, f.descend(square, child, moves))
		NEGQ(reply)
		MOVQ(reply, score)
		CMPQ(score, f.gamma)
		JGT(done)
		CMPQ(score, f.best)
		CMOVQLT(f.best, score)
		MOVQ(score, f.best)
	}
	if empties >= sortFrom {
		s.fastestFirst(n, f, tried, try)
	} else {
		s.oddFirst(n, f, tried, try)
	}

	mark(tried)
	MOVQ(f.best, score)
	CMPQ(score, I8(noScore))
	JNE(done)
	XORQ(I8(-1), f.passed)
	JZ(over)
	VPBROADCASTQ(f.opp, n.own)
	VPBROADCASTQ(f.own, n.opp)
	MOVQ(f.gamma, n.gamma)
	NEGQ(n.gamma)
	if n.moves != nil {
		MOVQ(n.board.moves(), n.moves)
	}
	JMP(turn)

	mark(over)
	MOVQ(margin(scalar(POPCNTQ, f.opp), empties), score)

	mark(done)
	negateIf(f.passed, score)
	return score
}

func (f frame) descend(square GPVirtual, child board, moves GPVirtual) node {
	n := node{child, moves, scalar(MOVQ, f.empty), scalar(MOVQ, f.odd), scalar(MOVQ, f.gamma)}
	quadrants := make([]uint64, 64)
	for i := range quadrants {
		quadrants[i] = 0x0f0f0f0f << (i & 0b100100)
	}
	BTRQ(square, n.empty)
	XORQ(Mem{Base: scalar(LEAQ, constant("quadrants", quadrants...)), Index: square, Scale: 8}, n.odd)
	NEGQ(n.gamma)
	return n
}

// margin is Board.Margin, from the number of own discs.
func margin(own GPVirtual, empties int) GPVirtual {
	lead := scalar(LEAQ, Mem{Base: own, Index: own, Scale: 1, Disp: empties - 64})
	won, lost := scalar(LEAQ, Mem{Base: lead, Disp: empties}), scalar(LEAQ, Mem{Base: lead, Disp: -empties})
	TESTQ(lead, lead)
	CMOVQGT(won, lead)
	CMOVQLT(lost, lead)
	return lead
}

// negateIf takes a mask of all ones or none.
func negateIf(mask Op, score GPVirtual) {
	XORQ(mask, score)
	SUBQ(mask, score)
}

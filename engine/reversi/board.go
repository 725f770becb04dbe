package reversi

import "math/bits"

// Board is the discs as the side to move sees them. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.
type Board struct {
	Own, Opp uint64
}

// Corners is a1, h1, a8 and h8.
const Corners uint64 = 0x8100000000000081

// Empty is the squares without a disc.
func (b Board) Empty() uint64 { return ^(b.Own | b.Opp) }

// Moves is the squares where the mover may place a disc.
func (b Board) Moves() uint64 { return b.moves() }

// Flips is the discs that a move on an empty square turns over. It is zero when the move is illegal.
func (b Board) Flips(square int) uint64 { return b.flips(square) }

// Child is the board after a move, with the opponent's replies.
type Child struct {
	Board  Board
	Moves  uint64
	Square int
}

// Children has room for every move of a board.
type Children [64]Child

// Expand plays each of some legal moves, from the lowest square up. For a search, one call is faster than many.
func (b Board) Expand(moves uint64, children *Children) []Child {
	b.expand(moves, children)
	return children[:bits.OnesCount64(moves)]
}

// Place puts a disc on a square, turns its Flips over, and gives the board to the opponent.
func (b Board) Place(square int, flips uint64) Board {
	return Board{Own: b.Opp ^ flips, Opp: b.Own ^ flips | 1<<(square&63)}
}

// Pass gives the board to the opponent unchanged.
func (b Board) Pass() Board { return Board{Own: b.Opp, Opp: b.Own} }

// Margin is the mover's lead at the end of the game, in which the empty squares go to the winner.
func (b Board) Margin() int {
	own, opp := bits.OnesCount64(b.Own), bits.OnesCount64(b.Opp)
	switch {
	case own > opp:
		return 64 - 2*opp
	case own < opp:
		return 2*own - 64
	}
	return 0
}

package reversi

import "math/bits"

// Board is the discs as the side to move sees them. Bit 0 is a1, bit 7 is h1 and bit 63 is h8.
type Board struct {
	Own, Opp uint64
}

// Empty is the squares without a disc.
func (b Board) Empty() uint64 { return ^(b.Own | b.Opp) }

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

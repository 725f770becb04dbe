package reversi

import "math/bits"

// A run of flipped discs never touches the side edges unless it is vertical, so masking them stops shifts wrapping.
const innerColumns = 0x7e7e7e7e7e7e7e7e

func (b Board) portableMoves() uint64 {
	inner := b.Opp & innerColumns
	return b.Empty() & (reach(b.Own, inner, 1) | reach(b.Own, b.Opp, 8) | reach(b.Own, inner, 7) | reach(b.Own, inner, 9))
}

// reach is the squares just past each run of opp that starts next to own, both ways along one axis.
func reach(own, opp uint64, step uint) uint64 {
	up, down := opp&(own<<step), opp&(own>>step)
	for range 5 {
		up |= opp & (up << step)
		down |= opp & (down >> step)
	}
	return up<<step | down>>step
}

func (b Board) portableFlips(square int) (flips uint64) {
	for _, ray := range &rays[square&63].up {
		stops := ray &^ b.Opp
		if first := stops & -stops & b.Own; first != 0 {
			flips |= ray & (first - 1)
		}
	}
	for _, ray := range &rays[square&63].down {
		if first := uint64(1) << 63 >> (bits.LeadingZeros64(ray&^b.Opp|1) & 63) & ray & b.Own; first != 0 {
			flips |= ray & -(first << 1)
		}
	}
	return flips
}

// rays is the squares that can be seen from each square, toward higher and toward lower bits.
var rays = func() (rays [64]struct{ up, down [4]uint64 }) {
	for square := range rays {
		for axis, line := range Lines(square) {
			below := uint64(1)<<square - 1
			rays[square].up[axis], rays[square].down[axis] = line&^below, line&below
		}
	}
	return rays
}()

// Lines is the other squares of a square's row, its column and its two diagonals.
func Lines(square int) (lines [4]uint64) {
	for other := range 64 {
		across, down := other%8-square%8, other/8-square/8
		for axis, shared := range [4]bool{down == 0, across == 0, across == down, across == -down} {
			if shared && other != square {
				lines[axis] |= 1 << other
			}
		}
	}
	return lines
}

func (b Board) portableExpand(moves uint64, children *Children) {
	for i := 0; moves != 0; i, moves = i+1, moves&(moves-1) {
		square := bits.TrailingZeros64(moves)
		next := b.Place(square, b.portableFlips(square))
		children[i] = Child{Board: next, Moves: next.portableMoves(), Square: square}
	}
}

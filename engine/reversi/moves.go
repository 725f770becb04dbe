package reversi

// A run of flipped discs never touches the side edges unless it is vertical, so masking them stops shifts wrapping.
const innerColumns = 0x7e7e7e7e7e7e7e7e

// Moves is the squares where the mover may place a disc.
func (b Board) Moves() uint64 {
	inner := b.Opp & innerColumns
	return b.Empty() & (reach(b.Own, inner, 1) | reach(b.Own, b.Opp, 8) | reach(b.Own, inner, 7) | reach(b.Own, inner, 9))
}

// Flips is the discs that a move on an empty square turns over. It is zero when the move is illegal.
func (b Board) Flips(square int) uint64 {
	from, inner := uint64(1)<<(square&63), b.Opp&innerColumns
	return bracketed(from, b.Own, inner, 1) | bracketed(from, b.Own, b.Opp, 8) |
		bracketed(from, b.Own, inner, 7) | bracketed(from, b.Own, inner, 9)
}

// runs is the unbroken runs of opp that start next to from, each way along one axis.
func runs(from, opp uint64, step uint) (up, down uint64) {
	up, down = opp&(from<<step), opp&(from>>step)
	for range 5 {
		up |= opp & (up << step)
		down |= opp & (down >> step)
	}
	return up, down
}

func reach(own, opp uint64, step uint) uint64 {
	up, down := runs(own, opp, step)
	return up<<step | down>>step
}

func bracketed(from, own, opp uint64, step uint) (flips uint64) {
	up, down := runs(from, opp, step)
	if up<<step&own != 0 {
		flips |= up
	}
	if down>>step&own != 0 {
		flips |= down
	}
	return flips
}

package search

import (
	"math/bits"

	"github.com/banmen/banmen/engine/internal/simd"
	"github.com/banmen/banmen/engine/reversi"
)

// VectorEmpties is the number of empty squares that the solver in assembly takes.
const VectorEmpties = 8

// shallowEmpties is where the table stops paying for itself. That is later in Go, which does not sort the last moves.
var shallowEmpties = func() int {
	if simd.AVX2 {
		return VectorEmpties
	}
	return 5
}()

// portableShallow is endgame for the last few moves. It tries first the quadrants with an odd number of empty squares,
// since the last move in a region is the best.
func portableShallow(b reversi.Board, odd uint64, gamma int, passed bool) int {
	empty, best := b.Empty(), -65
	if empty == 0 {
		return b.Margin()
	}
	for _, left := range [2]uint64{empty & odd, empty &^ odd} {
		for ; left != 0; left &= left - 1 {
			square := bits.TrailingZeros64(left)
			if flips := b.Flips(square); flips != 0 {
				if best = max(best, -portableShallow(b.Place(square, flips), odd^quadrant(square), -gamma, false)); best > gamma {
					return best
				}
			}
		}
	}
	switch {
	case best > -65:
		return best
	case passed:
		return b.Margin()
	}
	return -portableShallow(b.Pass(), odd, -gamma, true)
}

func quadrant(square int) uint64 { return 0x0f0f0f0f << (square & 0b100100) }

func oddQuadrants(empty uint64) uint64 {
	// Fold each quadrant onto its first square.
	empty ^= empty >> 16
	empty ^= empty >> 8
	empty ^= empty >> 2
	empty ^= empty >> 1
	return empty & 0x0000001100000011 * 0x0f0f0f0f
}

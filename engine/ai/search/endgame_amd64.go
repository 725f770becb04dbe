//go:build !purego

package search

import (
	"math/bits"
	"sync"

	"github.com/banmen/banmen/engine/internal/simd"
	"github.com/banmen/banmen/engine/reversi"
)

//go:generate go run -tags purego ../../internal/avx2gen -out endgame_amd64.s search

// solveAVX2 takes a board with exactly VectorEmpties empty squares.
//
//go:noescape
func solveAVX2(own, opp, moves, odd uint64, gamma int, lines *[64]squareLines) int

func stableAVX2(own, opp uint64) uint64

//go:noescape
func prefetch(address *bucket)

func shallow(b reversi.Board, moves uint64, gamma int) int {
	if simd.AVX2 && emptiesOf(b) == VectorEmpties {
		return solveAVX2(b.Own, b.Opp, moves, oddQuadrants(b.Empty()), gamma, lastFlips())
	}
	return portableShallow(b, oddQuadrants(b.Empty()), gamma, false)
}

func stable(b reversi.Board) uint64 {
	if simd.AVX2 {
		return stableAVX2(b.Own, b.Opp)
	}
	return portableStable(b)
}

// squareLines counts the flips of the game's last move, on one square. For each line through it, multiplying one side's
// discs on that line by a factor gathers them in the top byte, which indexes the flips if the other side moves and if
// this one does.
type squareLines struct {
	masks, factors [4]uint64
	flips          [4][256]struct{ against, by uint8 }
}

var lastFlips = sync.OnceValue(func() *[64]squareLines {
	table := new([64]squareLines)
	for square := range table {
		const byColumn, byRow = 0x0101010101010101, 0x0102040810204080
		lines := &table[square]
		lines.masks = reversi.Lines(square)
		lines.factors = [4]uint64{byColumn, byRow >> (square % 8), byColumn, byColumn}
		for axis, mask := range lines.masks {
			for own := mask; ; own = (own - 1) & mask {
				b, flips := reversi.Board{Own: own, Opp: mask &^ own}, &lines.flips[axis][own*lines.factors[axis]>>56]
				flips.against, flips.by = uint8(bits.OnesCount64(b.Pass().Flips(square))), uint8(bits.OnesCount64(b.Flips(square)))
				if own == 0 {
					break
				}
			}
		}
	}
	return table
})

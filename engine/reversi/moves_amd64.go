//go:build !purego

package reversi

import "github.com/banmen/banmen/engine/internal/simd"

//go:generate go run -tags purego ../internal/avx2gen -out moves_amd64.s reversi

func movesAVX2(own, opp uint64) uint64

func flipsAVX2(own, opp uint64, square int) uint64

//go:noescape
func expandAVX2(own, opp, moves uint64, children *Children)

func (b Board) moves() uint64 {
	if simd.AVX2 {
		return movesAVX2(b.Own, b.Opp)
	}
	return b.portableMoves()
}

func (b Board) flips(square int) uint64 {
	if simd.AVX2 {
		return flipsAVX2(b.Own, b.Opp, square&63)
	}
	return b.portableFlips(square)
}

func (b Board) expand(moves uint64, children *Children) {
	if simd.AVX2 && moves != 0 {
		expandAVX2(b.Own, b.Opp, moves, children)
	} else {
		b.portableExpand(moves, children)
	}
}

//go:build !purego

package pattern

import (
	"github.com/banmen/banmen/engine/internal/simd"
	"github.com/banmen/banmen/engine/reversi"
)

//go:generate go run -tags purego ../../internal/avx2gen -out sum_amd64.s pattern

//go:noescape
func indexAVX2(own, opp uint64, rows *rowShares, indices *Indices)

//go:noescape
func sumAVX2(own, opp uint64, rows *rowShares, weights *[Size]int16) int

func (rows *rowShares) index(b reversi.Board, indices *Indices) {
	if simd.AVX2 {
		indexAVX2(b.Own, b.Opp, rows, indices)
	} else {
		rows.portableIndex(b, indices)
	}
}

func (e *Evaluator) sum(b reversi.Board, weights *[Size]int16) int {
	if simd.AVX2 {
		return sumAVX2(b.Own, b.Opp, e.rows, weights)
	}
	return e.portableSum(b, weights)
}

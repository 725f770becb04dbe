package pattern

import (
	"math/bits"
	"sync"

	"github.com/banmen/banmen/engine/reversi"
)

// Indices has each feature's index into its table, padded to whole vectors.
type Indices [48]uint16

// rowShares holds what the discs of one side in one row add to the Indices, four to a word. With it an evaluation
// needs only the board: there is no state for a search to keep up to date.
type rowShares [8][256][len(Indices{}) / 4]uint64

var shares = sync.OnceValue(func() *rowShares {
	rows := new(rowShares)
	for i, f := range features() {
		for digit, square := range f.squares {
			rows[square/8][1<<(square%8)][i/4] += uint64(power(digit)) << (i % 4 * 16)
		}
	}
	for r := range rows {
		row := &rows[r]
		for discs := 1; discs < len(row); discs++ {
			lowest := 1 << bits.TrailingZeros(uint(discs))
			for word := range row[discs] {
				row[discs][word] = row[lowest][word] + row[discs-lowest][word]
			}
		}
	}
	return rows
})

// Index finds what stands in each feature.
func Index(b reversi.Board, indices *Indices) { shares().index(b, indices) }

func (rows *rowShares) portableIndex(b reversi.Board, indices *Indices) {
	var words [len(Indices{}) / 4]uint64
	for row := range rows {
		own, opp := &rows[row][uint8(b.Own>>(8*row))], &rows[row][uint8(b.Opp>>(8*row))]
		for i := range words {
			words[i] += own[i] + 2*opp[i]
		}
	}
	for i, word := range &words {
		*(*[4]uint16)(indices[4*i:]) = [4]uint16{uint16(word), uint16(word >> 16), uint16(word >> 32), uint16(word >> 48)}
	}
}

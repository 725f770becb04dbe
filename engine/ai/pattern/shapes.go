// Package pattern estimates a Reversi position by adding up a learnt weight for what stands in each of 46 groups of
// squares. Each phase of the game has its own weights.
package pattern

import (
	"math"
	"slices"
	"sync"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
)

// shapes are the groups, up to symmetry. All images of a shape share its table of weights.
var shapes = []string{
	"a1b1c1a2b2c2a3b3c3",
	"a1b1c1d1e1f1g1h1b2g2",
	"a1b1c1d1e1a2b2c2d2e2",
	"a2b2c2d2e2f2g2h2",
	"a3b3c3d3e3f3g3h3",
	"a4b4c4d4e4f4g4h4",
	"a1b2c3d4e5f6g7h8",
	"b1c2d3e4f5g6h7",
	"c1d2e3f4g5h6",
	"d1e2f3g4h5",
	"e1f2g3h4",
}

const (
	// Features counts the images of all shapes.
	Features = 46
	// TempoOffset is where a phase's weights for the number of empty squares begin, after the shapes' tables.
	TempoOffset = 2*59049 + 19683 + 4*6561 + 2187 + 729 + 243 + 81
	// Size is the number of weights in a phase.
	Size = TempoOffset + 65
)

// A feature is one image of a shape. Its squares are the digits of an index in base 3, the lowest first: 0 for empty,
// 1 for the mover's disc and 2 for the opponent's.
type feature struct {
	squares []int
	// offset is where its table begins.
	offset int
	// mirror is the order of its squares in the symmetry that maps it onto itself, if there is one.
	mirror []int
}

var features = sync.OnceValue(func() (all []feature) {
	offset := 0
	for _, shape := range shapes {
		seen := map[uint64]int{}
		for symmetry := range 8 {
			var squares []int
			var set uint64
			for _, name := range engine.SplitSquares(shape) {
				square, _ := reversi.Grid.Square(name)
				squares = append(squares, transform(square, symmetry))
				set |= 1 << transform(square, symmetry)
			}
			if same, ok := seen[set]; !ok {
				seen[set] = len(all)
				all = append(all, feature{squares: squares, offset: offset, mirror: squares})
			} else if !slices.Equal(squares, all[same].squares) {
				all[same].mirror = squares
			}
		}
		offset += power(len(shape) / 2)
	}
	return all
})

func power(digit int) int { return int(math.Pow(3, float64(digit))) }

// transform applies one of the board's eight symmetries.
func transform(square, symmetry int) int {
	if symmetry&4 != 0 {
		square = square%8*8 + square/8
	}
	return square ^ symmetry&1*7 ^ symmetry&2*28
}

// Offsets says where each feature's table begins among a phase's weights.
func Offsets() (offsets [Features]int) {
	for i, f := range features() {
		offsets[i] = f.offset
	}
	return offsets
}

// Twins gives, for each weight of a phase, the one that symmetry makes equal to it. That may be itself.
func Twins() []int32 {
	twins := make([]int32, Size)
	for i := range twins {
		twins[i] = int32(i)
	}
	for _, f := range slices.CompactFunc(slices.Clone(features()), func(a, b feature) bool { return a.offset == b.offset }) {
		for index := range power(len(f.squares)) {
			twin := 0
			for digit, square := range f.mirror {
				twin += index / power(digit) % 3 * power(slices.Index(f.squares, square))
			}
			twins[f.offset+index] = int32(f.offset + twin)
		}
	}
	return twins
}

package pattern

import (
	_ "embed"
	"encoding/binary"
	"fmt"
	"math/bits"
	"sync"

	"github.com/banmen/banmen/engine/reversi"
)

const (
	// Disc is one disc of the final margin, in the units of weights and scores.
	Disc = 32
	// Phases is the number of sets of weights.
	Phases = 11
	// FileSize is the length of a file of weights: each phase in turn, as little-endian 16-bit integers.
	FileSize = 2 * Phases * Size

	// An estimate stays short of a wipe-out, so that a search prefers a real one.
	mostEstimated = 63 * Disc
)

// Phase chooses the weights for a number of empty squares.
func Phase(empties int) int { return min(max(empties-3, 0)/5, Phases-1) }

// Evaluator estimates positions. It is safe for concurrent use.
type Evaluator struct {
	// phases has the weights for each number of empty squares.
	phases  [65]*[Size]int16
	rows    *rowShares
	offsets [Features]int
}

//go:embed weights.bin
var trained []byte

// Trained has the weights that banmen-train made. The first call loads them.
var Trained = sync.OnceValue(func() *Evaluator {
	evaluator, err := Load(trained)
	if err != nil {
		panic(err)
	}
	return evaluator
})

// Load reads a file of weights.
func Load(file []byte) (*Evaluator, error) {
	if len(file) != FileSize {
		return nil, fmt.Errorf("the weights have %d bytes instead of %d", len(file), FileSize)
	}
	weights := make([]int16, Phases*Size)
	e := &Evaluator{rows: shares(), offsets: Offsets()}
	for empties := range e.phases {
		e.phases[empties] = (*[Size]int16)(weights[Phase(empties)*Size:])
	}
	_, err := binary.Decode(file, binary.LittleEndian, weights)
	return e, err
}

// Evaluate estimates the mover's final margin.
func (e *Evaluator) Evaluate(b reversi.Board) int {
	empties := bits.OnesCount64(b.Empty())
	weights := e.phases[empties]
	return min(max(e.sum(b, weights)+int(weights[TempoOffset+empties]), -mostEstimated), mostEstimated)
}

func (e *Evaluator) portableSum(b reversi.Board, weights *[Size]int16) (sum int) {
	var indices Indices
	e.rows.portableIndex(b, &indices)
	for i, offset := range &e.offsets {
		sum += int(weights[offset+int(indices[i])])
	}
	return sum
}

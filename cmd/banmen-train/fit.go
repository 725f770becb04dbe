package main

import (
	"encoding/binary"
	"log"
	"math"
	"math/bits"
	"slices"

	"github.com/banmen/banmen/engine/ai/pattern"
)

// The fit is least squares. Most weights are seen too rarely to stand alone, so each is pulled toward the same weight
// in the phases on either side, and a little toward zero. The pulls are measured in positions.
const (
	smoothing = 100
	shrinking = 1
	rounds    = 30
)

// fit makes a file of weights from the games, starting from the last one.
func fit(generations [][]batch, start []byte) []byte {
	batches := slices.Concat(generations...)
	held := len(batches) / 50
	m, check := newModel(batches[:len(batches)-held]), newModel(batches[len(batches)-held:])
	weights := make(vector, pattern.Phases*pattern.Size)
	for i := range weights {
		weights[i] = float32(int16(binary.LittleEndian.Uint16(start[2*i:])))
	}
	m.solve(weights)
	if held > 0 {
		log.Printf("error in discs on held-out games, from the last phase to the first: %.2f", check.errors(weights))
	}
	file := make([]byte, 0, pattern.FileSize)
	for _, weight := range weights {
		file = binary.LittleEndian.AppendUint16(file, uint16(int16(math.Round(float64(weight)))))
	}
	return file
}

// solve improves the weights by conjugate gradients, with each step scaled by how often its weight is seen.
func (m *model) solve(weights vector) {
	scale, residual := m.diagonal(), m.gradient(weights, true)
	direction, previous := make(vector, len(weights)), math.Inf(1)
	for round := range rounds {
		size := 0.0
		for i, r := range residual {
			size += float64(r * r / scale[i])
		}
		if size == 0 {
			return
		}
		keep := float32(size / previous)
		for i, r := range residual {
			direction[i] = keep*direction[i] - r/scale[i]
		}
		change, curvature := m.gradient(direction, false), 0.0
		for i, c := range change {
			curvature += float64(c * direction[i])
		}
		length := float32(size / curvature)
		for i := range weights {
			weights[i] += length * direction[i]
			residual[i] += length * change[i]
		}
		if previous = size; (round+1)%10 == 0 {
			log.Printf("fitting: round %d of %d", round+1, rounds)
		}
	}
}

// A vector has a number for each weight of each phase.
type vector []float32

func (v vector) phase(phase int) *[pattern.Size]float32 {
	return (*[pattern.Size]float32)(v[phase*pattern.Size:])
}

func phaseOf(s sample) (phase, empties int) {
	empties = bits.OnesCount64(s.board.Empty())
	return pattern.Phase(empties), empties
}

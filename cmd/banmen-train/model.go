package main

import (
	"math"

	"github.com/banmen/banmen/engine/ai/pattern"
	"github.com/banmen/banmen/engine/reversi"
)

type sample struct {
	board reversi.Board
	label float32
}

// model is the least-squares problem. Twin weights get the same gradient, so they stay equal.
type model struct {
	samples [pattern.Phases][]sample
	offsets [pattern.Features]int
	twins   []int32
}

func newModel(batches []batch) *model {
	m := &model{offsets: pattern.Offsets(), twins: pattern.Twins()}
	for _, games := range batches {
		for board, label := range games.positions() {
			s := sample{board, float32(label)}
			phase, _ := phaseOf(s)
			m.samples[phase] = append(m.samples[phase], s)
		}
	}
	return m
}

// terms are the places of the weights that add up to a position's estimate.
type terms [pattern.Features + 1]int32

// predict fills in a sample's terms, and adds them up.
func (m *model) predict(s sample, weights *[pattern.Size]float32, places *terms) float32 {
	var indices pattern.Indices
	pattern.Index(s.board, &indices)
	_, empties := phaseOf(s)
	places[pattern.Features] = int32(pattern.TempoOffset + empties)
	even, odd := weights[pattern.TempoOffset+empties], float32(0)
	for i := 0; i < pattern.Features; i += 2 {
		first, second := m.offsets[i]+int(indices[i]), m.offsets[i+1]+int(indices[i+1])
		places[i], places[i+1] = int32(first), int32(second)
		even, odd = even+weights[first], odd+weights[second]
	}
	return even + odd
}

// spread adds up, for each weight, some amount for every sample that uses it or its twin.
func (m *model) spread(weights vector, amount func(estimate, label float32) float32) vector {
	totals := make(vector, len(weights))
	var places terms
	for phase, samples := range m.samples {
		own, sums := weights.phase(phase), new([pattern.Size]float64)
		for _, s := range samples {
			share := float64(amount(m.predict(s, own, &places), s.label))
			for _, place := range &places {
				sums[place] += share
			}
		}
		for i, twin := range m.twins {
			totals.phase(phase)[i] = float32(sums[i] + sums[twin])
		}
	}
	return totals
}

// gradient is that of the loss. Without the labels, it is how the gradient changes along a direction.
func (m *model) gradient(weights vector, labelled bool) vector {
	gradient := m.spread(weights, func(estimate, label float32) float32 {
		if labelled {
			return estimate - label
		}
		return estimate
	})
	for i, weight := range weights {
		gradient[i] += shrinking * weight
		if next := i + pattern.Size; next < len(weights) {
			pull := smoothing * (weight - weights[next])
			gradient[i] += pull
			gradient[next] -= pull
		}
	}
	return gradient
}

// diagonal is the curvature of the loss along each weight.
func (m *model) diagonal() vector {
	counts := m.spread(make(vector, pattern.Phases*pattern.Size), func(_, _ float32) float32 { return 1 })
	for i := range counts {
		counts[i] += shrinking + smoothing
	}
	return counts
}

// errors is the root mean square error in each phase, in discs.
func (m *model) errors(weights vector) (errors [pattern.Phases]float64) {
	for phase, samples := range m.samples {
		for _, s := range samples {
			miss := float64(m.predict(s, weights.phase(phase), new(terms)) - s.label)
			errors[phase] += miss * miss
		}
		errors[phase] = math.Sqrt(errors[phase]/float64(len(samples))) / pattern.Disc
	}
	return errors
}

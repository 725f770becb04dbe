package load

import (
	"math"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Tally is what happened in some span of time.
type Tally struct {
	// Moves reached the opponent, after Delays.
	Moves  int
	Delays Delays
	// Watched has the delays to spectators.
	Watched Delays
	// Deliveries counts each time that anyone was shown a new step.
	Deliveries, Reconnects int
}

// Delays is a sample of times.
type Delays []time.Duration

// Percentile is the least delay that so many in a hundred do not exceed, or 0 without any.
func (d Delays) Percentile(rank float64) time.Duration {
	if len(d) == 0 {
		return 0
	}
	slices.Sort(d)
	return d[int(math.Ceil(rank*float64(len(d))/100))-1]
}

type meter struct {
	deliveries, reconnects atomic.Int64

	mu    sync.Mutex
	tally Tally
}

func (m *meter) moved(delay time.Duration, timed bool) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tally.Moves++
	if timed {
		m.tally.Delays = append(m.tally.Delays, delay)
	}
}

func (m *meter) watched(delay time.Duration) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.tally.Watched = append(m.tally.Watched, delay)
}

func (m *meter) take() (tally Tally) {
	m.mu.Lock()
	defer m.mu.Unlock()
	tally, m.tally = m.tally, Tally{}
	tally.Deliveries, tally.Reconnects = int(m.deliveries.Swap(0)), int(m.reconnects.Swap(0))
	return tally
}

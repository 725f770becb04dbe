package hub

import (
	"time"

	"github.com/banmen/banmen/hub/uptime"
)

// After a crash the rooms' clock goes on from the last heartbeat, so the gap between two is the most that a player
// can get back. With no clock running only absences of days depend on it, and the disk may rest.
const (
	beatEvery     = 500 * time.Millisecond
	idleBeatEvery = time.Minute
)

func (h *Hub) every(interval time.Duration, task func()) {
	ticker := time.NewTicker(interval)
	defer ticker.Stop()
	for {
		select {
		case <-h.life.Done():
			return
		case <-ticker.C:
			task()
		}
	}
}

// keepTime is apart from keepHeartbeat so that a slow disk does not look like a sleep.
func (h *Hub) keepTime() {
	h.every(uptime.TickEvery, func() {
		if h.clock.Tick() {
			h.correctClocks()
		}
	})
}

func (h *Hub) keepHeartbeat() {
	lastBeat := time.Now()
	h.every(beatEvery, func() {
		if h.restless.Load() == 0 && !h.clock.Paused() && time.Since(lastBeat) < idleBeatEvery {
			return
		}
		lastBeat = time.Now()
		failed := h.stored(h.store.Beat(h.clock.Now())) != nil
		if h.life.Err() == nil && h.clock.SetPaused(failed) {
			h.correctClocks()
		}
	})
}

// correctClocks shows timed rooms afresh after time stood still, since their pages went on counting.
func (h *Hub) correctClocks() {
	for _, t := range h.liveTables() {
		t.mu.Lock()
		if t.state != nil && t.state.ClockRunning() {
			t.publish()
		}
		t.mu.Unlock()
	}
}

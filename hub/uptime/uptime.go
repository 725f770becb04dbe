// Package uptime is the rooms' clock. It stands still while the server is down, asleep or unable to store moves,
// so such time is charged to nobody, and no rule has to know about it.
package uptime

import (
	"sync"
	"time"

	"github.com/banmen/banmen/hub/room"
)

// Tick or Follow must be called every TickEvery. Of a longer silence, only LongestGap counts.
const (
	TickEvery  = 200 * time.Millisecond
	LongestGap = 500 * time.Millisecond
)

// Clock is safe for concurrent use, and never goes back.
type Clock struct {
	mu sync.Mutex
	// reading was the time at lastTick.
	reading  time.Duration
	lastTick time.Time
	paused   bool
	// floor is the time that it had reached when it last followed another clock.
	floor time.Duration
}

// Resume starts a clock from where the last one stopped.
func Resume(from room.Millis) *Clock {
	return &Clock{reading: time.Duration(from) * time.Millisecond, lastTick: time.Now()}
}

// Now reads the clock. It is right even for the first goroutine to wake after a sleep.
func (c *Clock) Now() room.Millis {
	c.mu.Lock()
	defer c.mu.Unlock()
	return room.Millis(max(c.floor, c.reading+c.counted(time.Since(c.lastTick))).Milliseconds())
}

// Tick shows that the process is running, and reports whether it was stopped since the last one.
func (c *Clock) Tick() (slept bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.advance() > LongestGap
}

// Follow sets the clock running by a reading of the one that a cluster shares. If that is behind, it waits for it.
// It reports whether the clock had stood still.
func (c *Clock) Follow(shared room.Millis) (stood bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	stood = c.advance() > LongestGap || c.paused
	c.floor, c.reading, c.paused = max(c.floor, c.reading), time.Duration(shared)*time.Millisecond, false
	return stood
}

// SetPaused stops or restarts the clock, and reports whether that changed anything.
func (c *Clock) SetPaused(paused bool) (changed bool) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.advance()
	changed, c.paused = c.paused != paused, paused
	return changed
}

// Paused reports whether the clock has been stopped.
func (c *Clock) Paused() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.paused
}

// advance gives the gap by the wall clock if that is longer: on some systems the monotonic one skips a sleep.
func (c *Clock) advance() (gap time.Duration) {
	now := time.Now()
	gap, wallGap := now.Sub(c.lastTick), now.Round(0).Sub(c.lastTick.Round(0))
	c.reading += c.counted(gap)
	c.lastTick = now
	return max(gap, wallGap)
}

func (c *Clock) counted(gap time.Duration) time.Duration {
	if c.paused {
		return 0
	}
	return min(gap, LongestGap)
}

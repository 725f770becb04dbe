package store

import (
	"sync/atomic"
	"time"
)

// Activity counts the writes since the store opened.
type Activity struct {
	Commits, Failures, Events atomic.Int64
	// Busy is the time spent on commits, in nanoseconds.
	Busy atomic.Int64
}

// Activity is for monitoring.
func (s *Store) Activity() *Activity { return &s.activity }

func (a *Activity) count(events int, began time.Time, err error) {
	a.Busy.Add(int64(time.Since(began)))
	if err != nil {
		a.Failures.Add(1)
		return
	}
	a.Commits.Add(1)
	a.Events.Add(int64(events))
}

// Package pool shares a few cores among searches, so that they never crowd out moves between people.
package pool

import (
	"context"
	"slices"
	"sync"
	"time"
)

// Priority orders the searches that wait.
type Priority int

// A live move goes ahead of any study of a position.
const (
	Live Priority = iota
	Study
)

// A running search is told to finish once a live one has waited for patience, though it always gets a turn of leastTurn.
const (
	patience  = 150 * time.Millisecond
	leastTurn = 5 * time.Millisecond
)

// Pool runs a bounded number of searches at once, each on its caller's goroutine.
type Pool struct {
	mu      sync.Mutex
	free    int
	waiting [2][]*waiter
}

type waiter struct {
	since time.Time
	ready chan struct{}
}

// New makes a pool.
func New(size int) *Pool { return &Pool{free: size} }

// Run waits for a turn and calls search, which must return its best so far as soon as its context ends.
// If ctx ends first, search is not called.
func (p *Pool) Run(ctx context.Context, priority Priority, search func(context.Context)) error {
	if err := p.acquire(ctx, priority); err != nil {
		return err
	}
	defer p.release()
	turn, finish := context.WithCancel(ctx)
	defer finish()
	go p.hurry(turn, finish)
	search(turn)
	return nil
}

func (p *Pool) acquire(ctx context.Context, priority Priority) error {
	w := &waiter{since: time.Now(), ready: make(chan struct{})}
	p.mu.Lock()
	p.waiting[priority] = append(p.waiting[priority], w)
	p.admit()
	p.mu.Unlock()
	select {
	case <-w.ready:
		return nil
	case <-ctx.Done():
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if i := slices.Index(p.waiting[priority], w); i >= 0 {
		p.waiting[priority] = slices.Delete(p.waiting[priority], i, i+1)
		return ctx.Err()
	}
	return nil // Admitted at the last moment.
}

func (p *Pool) release() {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.free++
	p.admit()
}

func (p *Pool) admit() {
	for priority := range p.waiting {
		for ; p.free > 0 && len(p.waiting[priority]) > 0; p.free-- {
			close(p.waiting[priority][0].ready)
			p.waiting[priority] = p.waiting[priority][1:]
		}
	}
}

func (p *Pool) hurry(turn context.Context, finish func()) {
	ticker := time.NewTicker(leastTurn)
	defer ticker.Stop()
	for {
		select {
		case <-turn.Done():
			return
		case <-ticker.C:
			if p.keepsLiveWaiting() {
				finish()
			}
		}
	}
}

func (p *Pool) keepsLiveWaiting() bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return len(p.waiting[Live]) > 0 && time.Since(p.waiting[Live][0].since) >= patience
}

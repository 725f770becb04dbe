package hub

import (
	"context"
	"errors"
	"iter"
	"sync"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/pool"
	"github.com/banmen/banmen/hub/store"
)

// mostReviews is how many games can be under review at once.
const mostReviews = 32

var errReviewsBusy = problem.New("rate_limited.reviews", "The computer is busy with other reviews. Try again in {{.Seconds}} s.").With("Seconds", 10)

// reviews has those under way. Everyone who asks about the same moves shares one.
type reviews struct {
	mu      sync.Mutex
	running map[reviewKey]*review
}

type reviewKey struct{ game, moves string }

func keyOf(history engine.History) reviewKey {
	return reviewKey{history.Rules().ID(), history.Transcript()}
}

type review struct {
	verdicts []engine.Verdict
	// grown is closed and replaced with each verdict.
	grown   chan struct{}
	readers int
	stop    context.CancelFunc
}

// Values rates every legal move at the end of a history, best first.
func (h *Hub) Values(ctx context.Context, v Visitor, history engine.History) ([]engine.MoveValue, error) {
	values := []engine.MoveValue{}
	computer := history.Rules().Computer
	switch {
	case computer == nil:
		return nil, errNoComputer
	case history.Game().Outcome() != nil:
		return values, nil
	}
	if err := h.limits.values.Take(v.limitKey()); err != nil {
		return nil, err
	}
	if err := h.allowHelp(ctx, v); err != nil {
		return nil, err
	}
	err := h.searches.Run(ctx, pool.Study, func(turn context.Context) { values = computer.Values(turn, history.Game()) })
	return values, err
}

// Review calls report with the verdict on each move in order, as soon as it is known. A finished review is stored.
func (h *Hub) Review(ctx context.Context, v Visitor, history engine.History, report func(engine.Verdict)) error {
	if history.Rules().Computer == nil {
		return errNoComputer
	}
	if err := h.allowHelp(ctx, v); err != nil {
		return err
	}
	if verdicts, err := h.store.Review(history); !errors.Is(err, store.ErrNotFound) {
		for _, verdict := range verdicts {
			report(verdict)
		}
		return h.stored(err)
	}
	r, err := h.joinReview(v, history)
	if err != nil {
		return err
	}
	defer h.reviews.leave(history, r)
	for reported := 0; reported < history.Len(); {
		h.reviews.mu.Lock()
		fresh, grown := r.verdicts[reported:], r.grown
		h.reviews.mu.Unlock()
		for _, verdict := range fresh {
			report(verdict)
			reported++
		}
		if len(fresh) == 0 {
			select {
			case <-grown:
			case <-ctx.Done():
				return ctx.Err()
			case <-h.life.Done():
				return ErrUnavailable
			}
		}
	}
	return nil
}

func (h *Hub) joinReview(v Visitor, history engine.History) (*review, error) {
	h.reviews.mu.Lock()
	defer h.reviews.mu.Unlock()
	r := h.reviews.running[keyOf(history)]
	if r == nil {
		if len(h.reviews.running) >= mostReviews {
			return nil, errReviewsBusy
		}
		if err := h.limits.reviews.Take(v.limitKey()); err != nil {
			return nil, err
		}
		ctx, stop := context.WithCancel(h.life)
		r = &review{grown: make(chan struct{}), stop: stop}
		h.reviews.running[keyOf(history)] = r
		h.spawn(func() { h.runReview(ctx, history, r) })
	}
	r.readers++
	return r, nil
}

// leave stops a review that nobody is reading any more.
func (rs *reviews) leave(history engine.History, r *review) {
	rs.mu.Lock()
	defer rs.mu.Unlock()
	if r.readers--; r.readers == 0 {
		r.stop()
		delete(rs.running, keyOf(history))
	}
}

// runReview takes a turn in the pool for each move, so that live moves get in between.
func (h *Hub) runReview(ctx context.Context, history engine.History, r *review) {
	next, stop := iter.Pull(history.Review(ctx))
	defer stop()
	for {
		var verdict engine.Verdict
		judged := false
		if _ = h.searches.Run(ctx, pool.Study, func(context.Context) { verdict, judged = next() }); !judged {
			return
		}
		verdicts := append(r.verdicts, verdict) //nolint:gocritic // Readers see it only after it is stored.
		if len(verdicts) == history.Len() {
			_ = h.stored(h.store.SaveReview(history, verdicts)) // Unstored, it is worked out again next time.
		}
		h.reviews.mu.Lock()
		close(r.grown)
		r.verdicts, r.grown = verdicts, make(chan struct{})
		h.reviews.mu.Unlock()
	}
}

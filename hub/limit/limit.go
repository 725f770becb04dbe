// Package limit has the rate limits, and the refusal that says how long to wait.
package limit

import (
	"math"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/banmen/banmen/engine/problem"
)

// Rule allows a burst, then one more for each interval.
type Rule struct {
	Burst int
	Every time.Duration
	// Refusal has a blank for the Seconds to wait.
	Refusal *problem.Problem
}

// Limiter applies a rule to each key on its own. A nil Limiter allows everything.
type Limiter struct {
	rule Rule

	mu      sync.Mutex
	buckets map[string]*rate.Limiter
	sweepAt int
}

// New makes a limiter.
func New(rule Rule) *Limiter { return &Limiter{rule: rule, buckets: map[string]*rate.Limiter{}} }

// Take uses up one of a key's allowance, or refuses.
func (l *Limiter) Take(key string) error { return l.use(key, 1) }

// Check refuses as Take would, but uses nothing up.
func (l *Limiter) Check(key string) error { return l.use(key, 0) }

func (l *Limiter) use(key string, count int) error {
	if l == nil {
		return nil
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	now := time.Now()
	bucket := l.buckets[key]
	if bucket == nil {
		l.forgetFull(now)
		bucket = rate.NewLimiter(rate.Every(l.rule.Every), l.rule.Burst)
		l.buckets[key] = bucket
	}
	if missing := 1 - bucket.TokensAt(now); missing > 0 {
		return l.rule.Refusal.With("Seconds", int(math.Ceil(missing*l.rule.Every.Seconds())))
	}
	bucket.AllowN(now, count)
	return nil
}

// forgetFull drops the buckets that are as good as new, whenever their number has doubled.
func (l *Limiter) forgetFull(now time.Time) {
	if len(l.buckets) < l.sweepAt {
		return
	}
	for key, bucket := range l.buckets {
		if bucket.TokensAt(now) >= float64(l.rule.Burst) {
			delete(l.buckets, key)
		}
	}
	l.sweepAt = 2*len(l.buckets) + 64
}

// RetryAfter is how many seconds a refusal asks its receiver to wait, if it does.
func RetryAfter(err error) (seconds int, waitHelps bool) {
	seconds, waitHelps = problem.From(err).Facts["Seconds"].(int)
	return seconds, waitHelps
}

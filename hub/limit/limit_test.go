package limit

import (
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	"github.com/banmen/banmen/engine/problem"
)

var twoThenOneIn10s = Rule{Burst: 2, Every: 10 * time.Second, Refusal: &problem.Problem{Key: "rate_limited"}}

func TestPastItsBurstAKeyIsToldHowLongToWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := New(twoThenOneIn10s)
		if limiter.Check("a") != nil || limiter.Take("a") != nil || limiter.Take("a") != nil || limiter.Take("b") != nil {
			t.Fatal("refused within the burst")
		}
		time.Sleep(3500 * time.Millisecond)
		if seconds, waitHelps := RetryAfter(limiter.Take("a")); seconds != 7 || !waitHelps {
			t.Fatalf("told to wait %d s", seconds)
		}
		time.Sleep(7 * time.Second)
		if err := limiter.Take("a"); err != nil {
			t.Errorf("after waiting: %v", err)
		}
	})
}

func TestKeysThatHaveRecoveredAreForgotten(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		limiter := New(twoThenOneIn10s)
		for i := range 10_000 {
			_ = limiter.Take(strconv.Itoa(i))
			time.Sleep(time.Second)
		}
		if len(limiter.buckets) > 200 {
			t.Errorf("%d buckets are kept", len(limiter.buckets))
		}
	})
}

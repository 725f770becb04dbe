package uptime_test

import (
	"testing"
	"testing/synctest"
	"time"

	"github.com/banmen/banmen/hub/uptime"
)

func TestTimeCountsOnlyWhileTheServerRunsAndStores(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		clock := uptime.Resume(7000)
		run := func(ticks int) {
			for range ticks {
				time.Sleep(uptime.TickEvery)
				if clock.Tick() {
					t.Fatal("an ordinary tick was taken for a sleep")
				}
			}
		}
		if run(10); clock.Now() != 9000 {
			t.Fatalf("after two seconds: %d", clock.Now())
		}

		time.Sleep(time.Hour)
		if beforeTick := clock.Now(); beforeTick != 9500 || !clock.Tick() || clock.Now() != 9500 {
			t.Fatalf("after an hour asleep: %d, then %d", beforeTick, clock.Now())
		}

		clock.SetPaused(true)
		run(10)
		clock.SetPaused(false)
		if run(1); clock.Now() != 9700 {
			t.Fatalf("after a pause: %d", clock.Now())
		}
	})
}

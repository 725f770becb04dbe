package pool_test

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/banmen/banmen/hub/pool"
)

func TestLiveSearchesGoFirstAndOneThatIsCancelledNeverRuns(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		searches := pool.New(1)
		var order []string
		var all sync.WaitGroup
		queue := func(ctx context.Context, name string, priority pool.Priority) {
			all.Go(func() {
				err := searches.Run(ctx, priority, func(context.Context) {
					order = append(order, name)
					time.Sleep(10 * time.Millisecond)
				})
				if !errors.Is(err, ctx.Err()) {
					t.Errorf("%s: %v", name, err)
				}
			})
			synctest.Wait()
		}
		abandoned, cancel := context.WithCancel(t.Context())
		queue(t.Context(), "running", pool.Study)
		queue(t.Context(), "review", pool.Study)
		queue(abandoned, "abandoned", pool.Live)
		queue(t.Context(), "move", pool.Live)
		cancel()
		all.Wait()
		if want := []string{"running", "move", "review"}; !slices.Equal(order, want) {
			t.Errorf("got %v, want %v", order, want)
		}
	})
}

func TestALongSearchIsHurriedOnlyForALiveOneThatWaits(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		searches := pool.New(1)
		go func() { _ = searches.Run(t.Context(), pool.Live, func(turn context.Context) { <-turn.Done() }) }()
		time.Sleep(time.Second)
		asked := time.Now()
		_ = searches.Run(t.Context(), pool.Live, func(context.Context) {})
		if waited := time.Since(asked); waited < 100*time.Millisecond || waited > 200*time.Millisecond {
			t.Errorf("waited %v", waited)
		}
	})
}

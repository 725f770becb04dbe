package password

import (
	"context"
	"errors"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func TestOnlyTheSamePasswordMatchesAtEitherWidth(t *testing.T) {
	stored, err := Hash(t.Context(), "corner-42 隅")
	if err != nil || !strings.HasPrefix(stored, "$argon2id$v=19$m=19456,t=2,p=1$") {
		t.Fatal(stored, err)
	}
	for typed, want := range map[string]bool{"corner-42 隅": true, "ｃｏｒｎｅｒ－４２　隅": true, "Corner-42 隅": false, "": false} {
		if got, err := Matches(t.Context(), typed, stored); got != want || err != nil {
			t.Errorf("%q gave %v, %v", typed, got, err)
		}
	}
	if again, _ := Hash(t.Context(), "corner-42 隅"); again == stored {
		t.Error("two hashes share a salt")
	}
}

func TestABurstWaitsItsTurnAndItsExcessIsRefused(t *testing.T) {
	if err := turn.Acquire(t.Context(), 1); err != nil {
		t.Fatal(err)
	}
	defer turn.Release(1)
	ctx, giveUp := context.WithCancel(t.Context())
	var burst sync.WaitGroup
	for range mostWaiting {
		burst.Go(func() {
			if _, err := Hash(ctx, "long enough"); !errors.Is(err, context.Canceled) {
				t.Errorf("hashed out of turn: %v", err)
			}
		})
	}
	for waiting.Load() < mostWaiting && !t.Failed() {
		runtime.Gosched()
	}
	if _, err := Hash(ctx, "long enough"); !errors.Is(err, errBusy) {
		t.Errorf("one too many got %v", err)
	}
	giveUp()
	burst.Wait()
}

func BenchmarkHash(b *testing.B) {
	for b.Loop() {
		if _, err := Hash(b.Context(), "long enough"); err != nil {
			b.Fatal(err)
		}
	}
}

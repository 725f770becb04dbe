package search

import (
	"context"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/reversi"
)

// perfect is plain alpha-beta to the end of the game.
func perfect(b reversi.Board, alpha, beta int) int {
	moves := b.Moves()
	if moves == 0 && b.Pass().Moves() == 0 {
		return b.Margin()
	} else if moves == 0 {
		return -perfect(b.Pass(), -beta, -alpha)
	}
	for ; moves != 0 && alpha < beta; moves &= moves - 1 {
		alpha = max(alpha, -perfect(after(b, bits.TrailingZeros64(moves)), -beta, -alpha))
	}
	return alpha
}

func after(b reversi.Board, square int) reversi.Board { return b.Place(square, b.Flips(square)) }

// anyBoard need not come from a game. The lopsided ones are full of passes, early ends and stable discs.
func anyBoard(t *rapid.T, empties int) (b reversi.Board) {
	random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 0))
	share := rapid.SampledFrom([]float64{0.5, 0.3, 0.7, 0.05, 0.95}).Draw(t, "share")
	for _, square := range random.Perm(64)[empties:] {
		if random.Float64() < share {
			b.Own |= 1 << square
		} else {
			b.Opp |= 1 << square
		}
	}
	return b
}

func TestVectorAndPortableSolversBoundTheTrueScore(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		b := anyBoard(t, VectorEmpties)
		want := perfect(b, -64, 64)
		for gamma := -63; gamma < 64; gamma += 2 {
			for _, got := range []int{shallow(b, b.Moves(), gamma), portableShallow(b, oddQuadrants(b.Empty()), gamma, false)} {
				if between := gamma < got && got <= want || want <= got && got < gamma; !between {
					t.Fatalf("%x at %d: the bound is %d, and the score %d", b, gamma, got, want)
				}
			}
		}
	})
}

func TestStableDiscsNeverFlip(t *testing.T) {
	found := 0
	rapid.Check(t, func(t *rapid.T) {
		b := anyBoard(t, rapid.IntRange(0, 30).Draw(t, "empties"))
		discs := stable(b)
		if discs != portableStable(b) {
			t.Fatalf("%x has %x, but %x in Go", b, discs, portableStable(b))
		}
		found += bits.OnesCount64(discs)
		for range 60 {
			if moves := b.Moves(); moves == 0 {
				b = b.Pass()
			} else if square := bits.TrailingZeros64(moves); b.Flips(square)&discs != 0 {
				t.Fatalf("%d flips one of %x in %x", square, discs, b)
			} else {
				b = after(b, square)
			}
		}
	})
	if found == 0 {
		t.Error("no disc was ever stable")
	}
}

func TestEveryRatedMoveGetsItsTrueScoreAndALineToMatch(t *testing.T) {
	s := New(Options{TableBytes: 1 << 12})
	rapid.Check(t, func(t *rapid.T) {
		b := anyBoard(t, rapid.IntRange(1, 11).Draw(t, "empties"))
		if b.Moves() == 0 {
			t.Skip()
		}
		result := s.Search(context.Background(), b, Plan{Rate: b.Moves()})
		bestFirst := slices.IsSortedFunc(result.Moves, func(a, b Move) int { return b.Score - a.Score })
		if !result.Exact || !bestFirst || len(result.Moves) != bits.OnesCount64(b.Moves()) {
			t.Fatalf("%x: %+v", b, result)
		}
		for _, move := range result.Moves {
			if want := -perfect(after(b, move.Square), -64, 64); move.Score != want*Disc {
				t.Fatalf("%x: %+v, want %d discs", b, move, want)
			}
		}
		end := reversi.NewPosition(b, reversi.Black)
		for _, square := range s.Line(b, result.Moves[0].Square, 60) {
			end, _ = end.Place(square)
		}
		if got := int(end.Turn().Lead(float64(perfect(end.Bits(), -64, 64)))); got*Disc != result.Moves[0].Score {
			t.Fatalf("%x: the line leads to %d discs, not to %+v", b, got, result.Moves[0])
		}
	})
}

func solveEndgames(t testing.TB, threads, mostEmpties int) {
	s := New(Options{TableBytes: 16 << 20, Threads: threads})
	for line := range strings.Lines(string(enginetest.ReadFile(t, "testdata/endgames.txt"))) {
		fields := strings.SplitN(line, " ", 4)
		b := enginetest.Replay(t, reversi.Rules(), fields[0]).Game().(reversi.Position).Bits()
		if emptiesOf(b) > mostEmpties {
			continue
		}
		best := s.Search(t.Context(), b, Plan{}).Moves[0]
		if fmt.Sprint(best.Score/Disc) != fields[2] || !strings.Contains(fields[3], reversi.Grid.SquareName(best.Square)) {
			t.Errorf("%d threads gave %+v for %s", threads, best, line)
		}
	}
}

func TestGeneratedEndgamesAreSolvedOnAnyNumberOfThreads(t *testing.T) {
	mostEmpties := 18
	if testing.Short() {
		mostEmpties = 14
	}
	for threads := 1; threads <= 3; threads++ {
		solveEndgames(t, threads, mostEmpties)
	}
}

func TestEachLimitStopsASearchThatCouldNeverFinish(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	b := reversi.Start().Bits()
	for name, test := range map[string]struct {
		ctx  context.Context
		plan Plan
	}{
		"context": {cancelled, Plan{}},
		"time":    {t.Context(), Plan{Time: 20 * time.Millisecond}},
		"depth":   {t.Context(), Plan{Depth: 8}},
		"work":    {t.Context(), Plan{Work: 10_000}},
	} {
		for threads := 1; threads <= 2; threads++ {
			result := New(Options{TableBytes: 1 << 16, Threads: threads}).Search(test.ctx, b, test.plan)
			if result.Exact || b.Flips(result.Moves[0].Square) == 0 || test.plan.Depth > 0 && result.Depth != test.plan.Depth {
				t.Errorf("%s on %d threads: %+v", name, threads, result)
			}
			if test.ctx == cancelled && result.Work > 2*pollEvery {
				t.Errorf("%d work was done after the context ended", result.Work)
			}
		}
	}
}

func BenchmarkEndgames(b *testing.B) {
	for b.Loop() {
		solveEndgames(b, 1, 60)
	}
}

package ai_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/reversi"
)

// wholeGame has passes and mistakes, and black loses it 12-52.
const wholeGame = "c4c5f6f3b6d3c3b3b4g7b2a5e3c7h8d2c2a1g3g2f4c1f2d6g1h3h2e6a4g4f5h1c6g6e7a3h6f1b8f7f8g5b1d1d7a2a6e8h4b7d8h5a8b5e2e1h7c8g8a7"

var rules = ai.Seat(new(ai.Reversi), reversi.Rules())

// playOut has two levels finish a game. Level 0 moves at random.
func playOut(ctx context.Context, t testing.TB, history engine.History, levels [2]int) engine.History {
	for game := history.Game(); game.Outcome() == nil; game = history.Game() {
		move := game.Legal()[rand.IntN(len(game.Legal()))]
		if level := levels[game.Turn()]; level > 0 {
			move = rules.Computer.Move(ctx, game, level)
		}
		var err error
		if history, err = history.Play(move); err != nil {
			t.Errorf("levels %v after %s: %v", levels, history.Transcript(), err)
			break
		}
	}
	return history
}

func TestEveryLevelMovesLegallyAtOnceWithNoTimeAtAll(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	var games sync.WaitGroup
	for level := 1; level <= rules.Computer.Levels(); level++ {
		games.Go(func() { playOut(ctx, t, rules.Begin(), [2]int{level, level}) })
	}
	games.Wait()
}

func scoreAgainstRandom(t testing.TB, level, games int) (points float64) {
	for game := range games {
		side, levels := engine.Side(game%2), [2]int{}
		levels[side] = level
		if winner := playOut(t.Context(), t, rules.Begin(), levels).Game().Outcome().Winner; winner == nil {
			points += 0.5
		} else if *winner == side {
			points++
		}
	}
	return points / float64(games)
}

func TestLevelFiveBeatsRandomPlayAndLevelOneOftenLoses(t *testing.T) {
	if score := scoreAgainstRandom(t, 5, 30); score < 0.85 {
		t.Errorf("level 5 scored %.2f", score)
	}
	if score := scoreAgainstRandom(t, 1, 300); score < 0.5 || score > 0.95 {
		t.Errorf("level 1 scored %.2f", score)
	}
}

func TestGamesVary(t *testing.T) {
	seen := map[string]bool{}
	for range 6 {
		seen[playOut(t.Context(), t, rules.Begin(), [2]int{6, 6}).Transcript()[:40]] = true
	}
	if len(seen) < 3 {
		t.Errorf("only these: %v", seen)
	}
}

func TestEveryLegalMoveHasAValueThatIsExactOnlyWhenProven(t *testing.T) {
	for moves, exact := range map[int]bool{10: false, 50: true} {
		game := enginetest.Replay(t, rules, wholeGame[:2*moves]).Game()
		var rated []string
		for _, value := range rules.Computer.Values(t.Context(), game) {
			if rated = append(rated, value.Move); value.Exact != exact {
				t.Errorf("after %d moves: %+v", moves, value)
			}
		}
		if !slices.Equal(slices.Sorted(slices.Values(rated)), slices.Sorted(slices.Values(game.Legal()))) {
			t.Errorf("rated %v of %v", rated, game.Legal())
		}
	}
}

func TestAReviewsExactLossesAddUpToTheResult(t *testing.T) {
	history := enginetest.Replay(t, rules, wholeGame)
	review := slices.Collect(history.Review(t.Context()))
	if len(review) != 60 || review[0].Exact || !review[48].Exact || review[59].Advantage != 12-52 {
		t.Fatalf("%+v", review)
	}
	for i, verdict := range review {
		if verdict.Index != i || verdict.Move != history.Moves()[i] || (verdict.Loss > 0) != (len(verdict.Better) > 0) {
			t.Errorf("move %d: %+v", i, verdict)
		}
		line := history.Rewind(i)
		for _, move := range verdict.Better {
			line = enginetest.Replay(t, rules, line.Transcript()+move)
		}
		if i > 0 && verdict.Exact && review[i-1].Exact && verdict.By.Lead(review[i-1].Advantage-verdict.Advantage) != verdict.Loss {
			t.Errorf("%+v does not follow from %+v", verdict, review[i-1])
		}
	}
}

func TestAReviewStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	count := 0
	for range enginetest.Replay(t, rules, wholeGame).Review(ctx) {
		count++
		cancel()
	}
	if count != 1 {
		t.Errorf("%d verdicts", count)
	}
}

func BenchmarkAgainstRandomPlay(b *testing.B) {
	b.ReportMetric(100*scoreAgainstRandom(b, 1, b.N), "level-1-%")
	b.ReportMetric(100*scoreAgainstRandom(b, 5, b.N), "level-5-%")
}

func BenchmarkReview(b *testing.B) {
	history := enginetest.Replay(b, rules, wholeGame)
	for b.Loop() {
		exact := 0
		for verdict := range history.Review(b.Context()) {
			if verdict.Exact {
				exact++
			}
		}
		b.ReportMetric(float64(exact), "exact-moves")
	}
}

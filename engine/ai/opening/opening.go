// Package opening draws balanced random openings, so that nobody can rely on a memorised line.
package opening

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/banmen/banmen/engine"
)

// Tolerance is the largest lead, in discs, that an opening leaves to either side.
const Tolerance = 2

const (
	glance = 10 * time.Millisecond
	check  = 60 * time.Millisecond
)

// Offer gives a game with a computer player the option of a balanced opening of eight moves.
func Offer(rules *engine.Rules) *engine.Rules {
	rules.Options = append(rules.Options, engine.Option{Name: "opening", Values: []int{8}, Opening: draw})
	return rules
}

// draw plays all but the last move at random, looks for a last one that evens the game, and checks it more deeply.
func draw(ctx context.Context, start engine.History, moves int) (engine.History, bool) {
	for ctx.Err() == nil {
		history := wander(start, moves-1)
		even := slices.DeleteFunc(values(ctx, history, glance), uneven)
		if len(even) == 0 {
			continue
		}
		history, _ = history.Play(even[rand.N(len(even))].Move)
		if replies := values(ctx, history, check); !uneven(replies[0]) && ctx.Err() == nil {
			return history, true
		}
	}
	return start, false
}

// wander is for fewer moves than the shortest game has.
func wander(history engine.History, moves int) engine.History {
	for range moves {
		legal := history.Game().Legal()
		history, _ = history.Play(legal[rand.N(len(legal))])
	}
	return history
}

func values(ctx context.Context, history engine.History, limit time.Duration) []engine.MoveValue {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	return history.Rules().Computer.Values(ctx, history.Game())
}

func uneven(value engine.MoveValue) bool { return math.Abs(value.Score) > Tolerance }

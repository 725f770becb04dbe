package ai

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/banmen/banmen/engine"
)

// TicTacToe plays from the whole game tree, which it works out as positions come up. Its zero value is ready.
type TicTacToe struct {
	// fates maps each engine.Game seen so far to its fate.
	fates sync.Map
}

// A fate is how perfect play ends for one side: 0 for a draw, or ±(winNow - the moves until then).
type fate int

const winNow fate = 10

func (f fate) result() float64 { return float64(cmp.Compare(f, 0)) }

// horizons is how many moves ahead each level sees. The first takes a win but forgets to block, and the second blocks
// but walks into forks.
var horizons = [...]fate{1, 2, 9}

// Levels implements engine.Computer.
func (*TicTacToe) Levels() int { return len(horizons) }

// Move implements engine.Computer.
func (t *TicTacToe) Move(_ context.Context, game engine.Game, level int) string {
	moves := t.Choices(game, level)
	return moves[rand.IntN(len(moves))]
}

// Choices lists the moves that look equally good to a level.
func (t *TicTacToe) Choices(game engine.Game, level int) []string {
	nearest := winNow - horizons[min(max(level, 1), len(horizons))-1]
	best, choices := -winNow, []string(nil)
	for _, move := range game.Legal() {
		seen := t.after(game, move)
		if -nearest < seen && seen < nearest {
			seen = 0
		}
		if seen > best {
			best, choices = seen, nil
		}
		if seen == best {
			choices = append(choices, move)
		}
	}
	return choices
}

// Values implements engine.Computer.
func (t *TicTacToe) Values(_ context.Context, game engine.Game) []engine.MoveValue {
	moves := game.Legal()
	slices.SortStableFunc(moves, func(a, b string) int { return cmp.Compare(t.after(game, b), t.after(game, a)) })
	values := make([]engine.MoveValue, len(moves))
	for i, move := range moves {
		values[i] = t.value(game, move)
	}
	return values
}

// Judge implements engine.Computer.
func (t *TicTacToe) Judge(ctx context.Context, game engine.Game, move string) engine.Verdict {
	played := t.value(game, move)
	verdict := compare(game.Turn(), played, t.Values(ctx, game)[0])
	if verdict.Loss == 0 {
		return verdict
	}
	verdict.Grade = engine.Mistake
	if played.Score < 0 {
		verdict.Grade = engine.Blunder
	}
	for game.Outcome() == nil {
		best := t.Values(ctx, game)[0].Move
		verdict.Better = append(verdict.Better, best)
		game, _ = game.Play(best)
	}
	return verdict
}

func (t *TicTacToe) value(game engine.Game, move string) engine.MoveValue {
	return engine.MoveValue{Move: move, Score: t.after(game, move).result(), Exact: true}
}

// after is the fate of the side that makes a legal move.
func (t *TicTacToe) after(game engine.Game, move string) fate {
	next, _ := game.Play(move)
	reply := t.fateOf(next)
	return -reply + fate(reply.result())
}

// fateOf is the fate of the side to move.
func (t *TicTacToe) fateOf(game engine.Game) fate {
	if known, ok := t.fates.Load(game); ok {
		return known.(fate)
	}
	best := -winNow
	if outcome := game.Outcome(); outcome != nil && outcome.Winner == nil {
		best = 0
	}
	for _, move := range game.Legal() {
		best = max(best, t.after(game, move))
	}
	t.fates.Store(game, best)
	return best
}

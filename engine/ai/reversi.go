package ai

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
)

// Reversi plays by alpha-beta search on mobility and corners. Its zero value is ready.
type Reversi struct{}

// Levels implements engine.Computer.
func (*Reversi) Levels() int { return 8 }

// Move implements engine.Computer.
func (*Reversi) Move(ctx context.Context, game engine.Game, level int) string {
	values := rate(ctx, game, level, time.Second)
	for i := range values {
		values[i].Score += rand.NormFloat64() * 8 / float64(level*level)
	}
	return bestFirst(values)[0].Move
}

// Values implements engine.Computer.
func (*Reversi) Values(ctx context.Context, game engine.Game) []engine.MoveValue {
	return rate(ctx, game, 60, 400*time.Millisecond)
}

// Judge implements engine.Computer.
func (*Reversi) Judge(ctx context.Context, game engine.Game, move string) engine.Verdict {
	values := rate(ctx, game, 60, 40*time.Millisecond)
	played := values[slices.IndexFunc(values, func(v engine.MoveValue) bool { return v.Move == move })]
	verdict := compare(game.Turn(), played, values[0])
	if verdict.Loss > 0 {
		verdict.Better = []string{values[0].Move}
	}
	switch {
	case verdict.Loss >= 12:
		verdict.Grade = engine.Blunder
	case verdict.Loss >= 6:
		verdict.Grade = engine.Mistake
	case verdict.Loss >= 3:
		verdict.Grade = engine.Inaccuracy
	}
	return verdict
}

func rate(ctx context.Context, game engine.Game, deepest int, limit time.Duration) (values []engine.MoveValue) {
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	board := game.(reversi.Position).Bits()
	empties := bits.OnesCount64(board.Empty())
	for depth := range min(deepest, empties) {
		var deeper []engine.MoveValue
		for _, move := range game.Legal() {
			square, _ := reversi.Grid.Square(move)
			score := -alphaBeta(ctx, board.Place(square, board.Flips(square)), depth, -64, 64)
			deeper = append(deeper, engine.MoveValue{Move: move, Score: float64(score), Exact: depth+1 == empties})
		}
		if depth > 0 && ctx.Err() != nil {
			break
		}
		values = deeper
	}
	return bestFirst(values)
}

func alphaBeta(ctx context.Context, b reversi.Board, depth, alpha, beta int) int {
	const corners = 0x8100000000000081
	moves, count := b.Moves(), bits.OnesCount64
	switch {
	case moves == 0 && b.Pass().Moves() == 0:
		return b.Margin()
	case moves == 0:
		return -alphaBeta(ctx, b.Pass(), depth, -beta, -alpha)
	case depth == 0 || ctx.Err() != nil:
		return count(moves) - count(b.Pass().Moves()) + 8*(count(b.Own&corners)-count(b.Opp&corners))
	}
	for ; moves != 0 && alpha < beta; moves &= moves - 1 {
		square := bits.TrailingZeros64(moves)
		alpha = max(alpha, -alphaBeta(ctx, b.Place(square, b.Flips(square)), depth-1, -beta, -alpha))
	}
	return alpha
}

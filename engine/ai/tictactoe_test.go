package ai_test

import (
	"reflect"
	"slices"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/tictactoe"
)

// canLose tries every choice of a level against every reply.
func canLose(computer *ai.TicTacToe, level int, side engine.Side, game engine.Game) bool {
	if outcome := game.Outcome(); outcome != nil {
		return outcome.Winner != nil && *outcome.Winner != side
	}
	moves := game.Legal()
	if game.Turn() == side {
		moves = computer.Choices(game, level)
	}
	return slices.ContainsFunc(moves, func(move string) bool {
		next, _ := game.Play(move)
		return canLose(computer, level, side, next)
	})
}

func TestOnlyTheTopTicTacToeLevelNeverLoses(t *testing.T) {
	computer := new(ai.TicTacToe)
	for level := 1; level <= computer.Levels(); level++ {
		for _, side := range engine.Sides {
			if got := canLose(computer, level, side, tictactoe.Rules().Start); got != (level < 3) {
				t.Errorf("level %d as side %d can lose: %v", level, side, got)
			}
		}
	}
}

func TestEveryTicTacToeLevelTakesAWinAndTheSecondBlocks(t *testing.T) {
	computer := new(ai.TicTacToe)
	canWin := enginetest.Replay(t, tictactoe.Rules(), "a1a2b1b2").Game()
	mustBlock := enginetest.Replay(t, tictactoe.Rules(), "a1b2b1").Game()
	for level := 1; level <= computer.Levels(); level++ {
		if move := computer.Move(t.Context(), canWin, level); move != "c1" {
			t.Errorf("level %d played %s instead of winning", level, move)
		}
		if choices := computer.Choices(mustBlock, level); slices.Equal(choices, []string{"c1"}) != (level > 1) {
			t.Errorf("level %d answers a threat with %v", level, choices)
		}
	}
}

func TestATicTacToeReviewFindsTheLosingMove(t *testing.T) {
	history := enginetest.Replay(t, ai.Seat(new(ai.TicTacToe), tictactoe.Rules()), "a1b1b2c3a3a2c1")
	got, _ := engine.TurningPoint(slices.Collect(history.Review(t.Context())))
	if len(got.Better) != 8 || got.Better[0] != "b2" {
		t.Errorf("the better line is %v, want a draw from b2", got.Better)
	}
	want := engine.Verdict{
		Index: 1, Move: "b1", By: engine.Second, Advantage: 1, Loss: 1, Grade: engine.Blunder, Better: got.Better, Exact: true,
	}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

package tictactoe_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/tictactoe"
)

func TestTheWholeTreeHasTheKnownResults(t *testing.T) {
	var wins [2]int
	var draws int
	var walk func(engine.Game)
	walk = func(game engine.Game) {
		switch outcome := game.Outcome(); {
		case outcome == nil:
		case outcome.Winner == nil:
			draws++
		default:
			wins[*outcome.Winner]++
		}
		for _, move := range game.Legal() {
			next, err := game.Play(move)
			if err != nil {
				t.Fatal(err)
			}
			walk(next)
		}
	}
	walk(tictactoe.Rules().Start)
	if wins != [2]int{131184, 77904} || draws != 46080 {
		t.Errorf("wins %v, draws %d", wins, draws)
	}
}

func TestADiagonalWinsAndAMixedRowDoesNot(t *testing.T) {
	game := enginetest.Replay(t, tictactoe.Rules(), "b2a1c1b1").Game()
	if game.Board() != "XXO.O...." || game.Outcome() != nil || game.Turn() != engine.First {
		t.Fatalf("board %s, outcome %v, turn %d", game.Board(), game.Outcome(), game.Turn())
	}
	for move, want := range map[string]error{"a1": engine.ErrTaken, "b2": engine.ErrTaken, "d2": engine.ErrOffBoard} {
		if _, err := game.Play(move); !errors.Is(err, want) {
			t.Errorf("%s: got %v, want %v", move, err, want)
		}
	}
	won, err := game.Play("a3")
	if err != nil {
		t.Fatal(err)
	}
	if outcome := won.Outcome(); *outcome.Winner != engine.First || !slices.Equal(outcome.Squares, []string{"c1", "b2", "a3"}) {
		t.Errorf("outcome %+v", outcome)
	}
	if _, err := won.Play("c3"); !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("a move after the end: %v", err)
	}
}

package engine_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
)

var games = engine.Catalog{tictactoe.Rules(), reversi.Rules()}

func TestRewindingAndReplayingGiveTheEarlierHistory(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		rules := rapid.SampledFrom(games).Draw(t, "game")
		history := rules.Begin()
		past := []engine.History{history}
		for history.Game().Outcome() == nil {
			history, _ = history.Play(rapid.SampledFrom(history.Game().Legal()).Draw(t, "move"))
			past = append(past, history)
		}
		count := rapid.IntRange(0, history.Len()).Draw(t, "count")
		replayed, err := rules.Replay(past[count].Transcript())
		if err != nil || replayed != past[count] || history.Rewind(count) != past[count] {
			t.Fatalf("%s differs after %d moves: %v", history.Transcript(), count, err)
		}
	})
}

func TestTheSheetShowsAPassAsSoonAsItHappens(t *testing.T) {
	history := enginetest.Replay(t, reversi.Rules(), enginetest.ReversiUntilPass)
	if got, want := strings.Join(history.Sheet(), " "), "d3 c3 b3 b2 f5 a3 a1 c1 -"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestARefusedTranscriptNamesTheMove(t *testing.T) {
	_, err := reversi.Rules().Replay("f5d6d6")
	refused, ok := errors.AsType[*engine.MoveError](err)
	if !ok || refused.Number != 3 || refused.Move != "d6" || !errors.Is(err, engine.ErrTaken) {
		t.Errorf("got %v", err)
	}
}

func TestSquaresPastRowNineSplitAndParse(t *testing.T) {
	grid := engine.NewGrid(2, 11)
	moves := engine.SplitSquares("a1b11a10")
	square, err := grid.Square(moves[1])
	if !slices.Equal(moves, []string{"a1", "b11", "a10"}) || square != 21 || err != nil {
		t.Errorf("moves %v, square %d, error %v", moves, square, err)
	}
}

func TestOthelloMeansReversi(t *testing.T) {
	if rules, err := games.Find("Othello"); err != nil || rules.Name != "reversi" {
		t.Errorf("got %v, %v", rules, err)
	}
	if _, err := games.Find("chess"); !errors.Is(err, engine.ErrUnknownGame) {
		t.Errorf("got %v", err)
	}
}

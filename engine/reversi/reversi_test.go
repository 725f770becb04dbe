package reversi_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/reversi"
)

func TestEachDirectionFlips(t *testing.T) {
	const d4 = 27
	for name, step := range map[string]int{
		"west": -1, "east": 1, "north": -8, "south": 8, "northwest": -9, "northeast": -7, "southwest": 7, "southeast": 9,
	} {
		between := uint64(1)<<(d4+step) | 1<<(d4+2*step)
		board := reversi.Board{Own: 1 << (d4 + 3*step), Opp: between}
		if board.Flips(d4) != between || board.Moves() != 1<<d4 {
			t.Errorf("%s: flips %x, moves %x", name, board.Flips(d4), board.Moves())
		}
	}
}

func TestARefusedMoveSaysWhy(t *testing.T) {
	for move, want := range map[string]error{
		"d4": engine.ErrTaken, "a1": reversi.ErrNoFlip, "i1": engine.ErrOffBoard, "a9": engine.ErrOffBoard,
		"F5": engine.ErrOffBoard, "f05": engine.ErrOffBoard, "pass": engine.ErrOffBoard, "": engine.ErrOffBoard,
	} {
		if _, err := reversi.Start().Play(move); !errors.Is(err, want) {
			t.Errorf("%q: got %v, want %v", move, err, want)
		}
	}
}

func TestTheRulesPassForASideWithoutAMove(t *testing.T) {
	history := enginetest.Replay(t, reversi.Rules(), enginetest.ReversiUntilPass)
	if game := history.Game(); game.Turn() != reversi.White || game.Outcome() != nil {
		t.Errorf("turn %d, outcome %v", game.Turn(), game.Outcome())
	}
}

func TestEmptySquaresGoToTheWinner(t *testing.T) {
	game := enginetest.Replay(t, reversi.Rules(), enginetest.ShortestReversi).Game()
	if outcome := game.Outcome(); *outcome.Winner != reversi.Black || *outcome.Score != [2]int{64, 0} {
		t.Errorf("outcome %+v", outcome)
	}
	if _, err := game.Play("a1"); !errors.Is(err, engine.ErrGameOver) {
		t.Errorf("a move after the end: %v", err)
	}
}

func TestPerftThroughTheGameInterface(t *testing.T) {
	// A pass is no ply here, and a game that has ended is one leaf.
	want := []int{1, 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005320}
	got := make([]int, len(want))
	var walk func(game engine.Game, depth int)
	walk = func(game engine.Game, depth int) {
		got[depth]++
		legal := game.Legal()
		switch {
		case len(legal) == 0:
			for deeper := depth + 1; deeper < len(got); deeper++ {
				got[deeper]++
			}
		case depth == len(got)-2:
			got[depth+1] += len(legal)
		default:
			for _, move := range legal {
				next, _ := game.Play(move)
				walk(next, depth+1)
			}
		}
	}
	walk(reversi.Start(), 0)
	if !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestGeneratedGamesEndWithTheirCountsAndPasses(t *testing.T) {
	for line := range strings.Lines(string(enginetest.ReadFile(t, "testdata/games.txt"))) {
		transcript, want, _ := strings.Cut(strings.TrimSpace(line), " ")
		history := enginetest.Replay(t, reversi.Rules(), transcript)
		counts := history.Game().(engine.Counter).Counts()
		got := fmt.Sprint(counts[0], counts[1], len(history.Sheet())-history.Len())
		if got != want || history.Game().Outcome() == nil {
			t.Errorf("%s: got %s, want %s and the end", transcript, got, want)
		}
	}
}

package terminal_test

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/web/locale"
)

// playHere types the entries, which are separated by "|", and gives all that was shown.
func playHere(t *testing.T, rules *engine.Rules, computer *terminal.Opponent, entries string) string {
	t.Helper()
	var out strings.Builder
	screen := terminal.NewScreen(strings.NewReader(strings.ReplaceAll(entries, "|", "\n")), &out, locale.English)
	if err := screen.PlayHere(t.Context(), rules, computer); err != nil {
		t.Fatalf("%v after:\n%s", err, &out)
	}
	return out.String()
}

func entriesFor(transcript string) string { return strings.Join(engine.SplitSquares(transcript), "|") }

func expectInOrder(t *testing.T, shown string, parts ...string) {
	t.Helper()
	rest := shown
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("no %q in its place in:\n%s", part, shown)
		}
	}
}

func expectEnd(t *testing.T, shown, end string) {
	t.Helper()
	if !strings.HasSuffix(shown, end) {
		t.Errorf("does not end in %q:\n%s", end, shown)
	}
}

const wonByX = `

GAME END
+-+-+-+
|X| |O|
+-+-+-+
|X|O|O|
+-+-+-+
|X| | |
+-+-+-+

Winner: X
`

func TestTicTacToeHasExactlyItsPromisedForm(t *testing.T) {
	shown := playHere(t, tictactoe.Rules(), nil, "2,2|1,1|3,1|1,3|3,2|1,2|")
	expectInOrder(t, shown, "X? \n\nTurn: O\n+-+-+-+\n|X| | |\n+-+-+-+\n| |O| |\n+-+-+-+\n| | | |\n+-+-+-+\nO? \n\nTurn: X\n")
	expectEnd(t, shown, wonByX)
	expectEnd(t, playHere(t, tictactoe.Rules(), nil, "1|2|3|5|4|6|8|7|9"), "+-+-+-+\n\nDraw\n")
}

func TestAMoveMayBeTypedInManyWays(t *testing.T) {
	for _, entries := range []string{"5|1|3|7|6|4", "b2|A1|c 1|ａ３|Ｃ２|a2", "\ufeff 2 , 2 \r|１，１\r|３、１|1 3|3､2|　４　"} {
		expectEnd(t, playHere(t, tictactoe.Rules(), nil, entries), wonByX)
	}
}

func TestABadEntryGetsAReasonAndLosesNoTurn(t *testing.T) {
	for entry, reason := range map[string]string{
		"0": "no square 0", "10": "no square 10", "4,2": "off the board", "-1,2": "off the board", "d1": "not a square",
		"99999999999999999999,1": "off the board", "abc": "neither a move", "1,1,1": "neither a move", "": "Nothing was entered",
		"5": "b2 is already taken", "redo": "no move to play again", "\x1b[2J": "“ [2j”", strings.Repeat("x", 1<<20): "x…”",
	} {
		shown := playHere(t, tictactoe.Rules(), nil, "5|"+entry+"|1|3|7|6|4")
		expectInOrder(t, shown, "X? \n", reason, ".\nX? \n\nTurn: O")
		expectEnd(t, shown, wonByX)
	}
}

func TestUndoAndRedoStepThroughTheGame(t *testing.T) {
	expectEnd(t, playHere(t, tictactoe.Rules(), nil, "u|5|9|待った|1|3|UNDO|u|redo|redo|9|u|7|redo|6|4"), wonByX)
}

func TestHelpShowsTheNumberedGridAndResigningLoses(t *testing.T) {
	shown := playHere(t, tictactoe.Rules(), nil, "help|resign")
	expectInOrder(t, shown, "|1|2|3|\n+-+-+-+\n|4|5|6|", "O? ", "GAME END")
	expectEnd(t, shown, "O resigned.\nWinner: X\n")
}

func TestInputThatEndsEarlyIsAnError(t *testing.T) {
	screen := terminal.NewScreen(strings.NewReader("5\n"), new(strings.Builder), locale.English)
	if err := screen.PlayHere(t.Context(), tictactoe.Rules(), nil); !errors.Is(err, terminal.ErrInputEnded) {
		t.Errorf("got %v", err)
	}
}

func TestReversiTakesTheRowFirstAndEchoesTheSquare(t *testing.T) {
	shown := playHere(t, reversi.Rules(), nil, "p|1,1|56|5,6|quit")
	expectInOrder(t, shown, "Turn: Black ●\n    a  b  c", " 4  .  .  *  ○  ●  .  .  .\n", "● Black: 2   ○ White: 2", "Black (row,column)? ",
		"you have a move (d3 c4 f5 e6). Passes are automatic", "a1 flips no disc", "neither a move", "Black plays f5.", "White (row,column)? ")
	if strings.Contains(shown, "\x1b") {
		t.Error("colour went into a pipe")
	}
}

func TestAPassIsAnnouncedAndUndoCrossesIt(t *testing.T) {
	shown := playHere(t, reversi.Rules(), nil, entriesFor(enginetest.ReversiUntilPass)+"|u|quit")
	expectInOrder(t, shown, "White plays c1.\nBlack has no move and passes.\n\nTurn: White", "Taken back: c1\n\nTurn: White")
}

func TestReversiEndsWithTheTournamentScore(t *testing.T) {
	for transcript, end := range map[string]string{
		enginetest.ShortestReversi: "\nWinner: Black (64-0)\n",
		"c4c5f6f3b6d3c3b3b4g7b2a5e3c7h8d2c2a1g3g2f4c1f2d6g1h3h2e6a4g4f5h1c6g6e7a3h6f1b8f7f8g5b1d1d7a2a6e8h4b7d8h5a8b5e2e1h7c8g8a7": "\nWinner: White (12-52)\n",
	} {
		expectEnd(t, playHere(t, reversi.Rules(), nil, entriesFor(transcript)), end)
	}
}

// firstLegal is a computer whose moves a test can foresee.
type firstLegal struct{ engine.Computer }

func (firstLegal) Levels() int { return 3 }

func (firstLegal) Move(_ context.Context, game engine.Game, _ int) string { return game.Legal()[0] }

func TestUndoAgainstTheComputerReturnsToYourOwnTurn(t *testing.T) {
	rules := tictactoe.Rules()
	rules.Computer = firstLegal{}
	computer, err := terminal.ChooseOpponent(rules, 1, "x")
	if err != nil {
		t.Fatal(err)
	}
	shown := playHere(t, rules, computer, "u|5|u|redo|9")
	expectInOrder(t, shown, "O plays a1.", "no move to take back", "O plays b1.", "Taken back: b2 b1\n\nTurn: X", "O plays b1.", "O plays c1.")
	expectEnd(t, shown, "Winner: O\n")
}

func TestASideIsChosenByAnyOfItsNames(t *testing.T) {
	rules := reversi.Rules()
	rules.Computer = firstLegal{}
	for name, computerSide := range map[string]engine.Side{"first": 1, "Black": 1, "b": 1, "second": 0, "white": 0, "白": 0, "後手": 0} {
		if computer, err := terminal.ChooseOpponent(rules, 3, name); err != nil || computer.Side != computerSide {
			t.Errorf("%s: %v, %v", name, computer, err)
		}
	}
	for level, side := range map[int]string{0: "first", 4: "first", 1: "green"} {
		if _, err := terminal.ChooseOpponent(rules, level, side); err == nil {
			t.Errorf("level %d as %s was accepted", level, side)
		}
	}
}

func TestAGameWithoutALookIsPlayedBySquareNames(t *testing.T) {
	rules := tictactoe.Rules()
	rules.Name = "unheard-of"
	shown := playHere(t, rules, nil, "5|help|b2|a1|c1|a3|c2|a2")
	expectInOrder(t, shown, "neither a move", "a1  b1  c1", "O plays b2.", " 2  X  O  O\n")
	expectEnd(t, shown, "Winner: X\n")
}

func TestTheLocaleChoosesTheLanguage(t *testing.T) {
	for settings, want := range map[[3]string]string{
		{"", "", "ja_JP.UTF-8"}: "a1 は空いていません。", {"", "ja", "en_US"}: "a1 は空いていません。", {"C", "ja", "ja_JP"}: "a1 is already taken.",
	} {
		for i, name := range []string{"LC_ALL", "LC_MESSAGES", "LANG"} {
			t.Setenv(name, settings[i])
		}
		if got := terminal.Explain(&engine.MoveError{Number: 2, Err: engine.ErrTaken.With("Move", "a1")}); got != "move 2: "+want {
			t.Errorf("%q: %s", settings, got)
		}
	}
}

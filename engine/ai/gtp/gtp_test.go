package gtp_test

import (
	"strings"
	"testing"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai/gtp"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/reversi"
)

// converse plays a transcript and sends commands, all joined by "|", to a player of the first legal move.
func converse(t *testing.T, transcript, commands string) (answers string, allowed time.Duration) {
	var in, out strings.Builder
	history := enginetest.Replay(t, reversi.Rules(), transcript)
	for ply := range history.Plies() {
		in.WriteString("play " + history.Rules().Marks[ply.By] + " " + ply.Move + "\n")
	}
	in.WriteString(strings.ReplaceAll(commands, "|", "\r\n"))
	err := gtp.Serve(strings.NewReader(in.String()), &out, "1.0", func(game engine.Game, limit time.Duration) string {
		allowed = limit
		return game.Legal()[0]
	})
	rest, ok := strings.CutPrefix(out.String(), strings.Repeat("= \n\n", history.Len()))
	if err != nil || !ok {
		t.Fatalf("%v: %s", err, out.String())
	}
	return strings.NewReplacer(" \n\n", "|", "\n\n", "|").Replace(rest), allowed
}

func TestConversations(t *testing.T) {
	for name, test := range map[string]struct{ transcript, commands, want string }{
		"ids, comments and blank lines": {"", "7 name # who?||\t8\tnonsense|9", "=7 Banmen|?8 unknown command|?9 syntax error|"},
		"nothing after quit":            {"", "known_command undo|known_command x|quit|name", "= true|= false|=|"},
		"setting up":                    {"f5", "boardsize 6|komi 0|set_game Othello|boardsize 8|genmove b", "? unacceptable size|=|=|=|= D3|"},
		"either case":                   {"", "play BLACK F5|play w d6|undo|undo|undo", "=|=|=|=|? cannot undo|"},
		"refused moves": {"", "play w f5|play b a1|play b pass|play b z9|play red f5|play b",
			"? illegal move|? illegal move|? illegal move|? syntax error|? syntax error|? syntax error|"},
		"a suggestion is not played": {"", "reg_genmove b|genmove b|genmove b|genmove w", "= D3|= D3|= pass|= C3|"},
		"a pass left out":            {enginetest.ReversiUntilPass, "genmove w", "= E3|"},
		"a pass spelt out":           {enginetest.ReversiUntilPass, "play b PASS|undo|genmove b|genmove w", "=|=|= pass|= E3|"},
		"the end":                    {enginetest.ShortestReversi, "final_score|genmove b|genmove w", "= B+64|= pass|= pass|"},
		"no score before the end":    {"f5", "final_score", "? cannot score|"},
	} {
		if got, _ := converse(t, test.transcript, test.commands); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestTheClockIsSharedAmongTheMovesLeft(t *testing.T) {
	for commands, want := range map[string]time.Duration{
		"":                                      0,
		"time_settings 0 1 0":                   0,
		"time_settings 62 0 0":                  2 * time.Second,
		"time_settings 0 10 5":                  time.Second,
		"time_settings 600 0 0|time_left b 0 0": time.Millisecond,
		"time_left b 9 2|time_left w 1 1":       3 * time.Second,
	} {
		if _, got := converse(t, "", commands+"|genmove b"); got != want {
			t.Errorf("%s: got %v, want %v", commands, got, want)
		}
	}
}

package main

import (
	"flag"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai/gtp"
	"github.com/banmen/banmen/engine/enginetest"
)

// Run again with one of these words, the test binary is a GTP program.
var gtpPlayers = map[string]gtp.Player{
	"first":   func(game engine.Game, _ time.Duration) string { return game.Legal()[0] },
	"illegal": func(engine.Game, time.Duration) string { return "d4" },
	"silent":  func(engine.Game, time.Duration) string { time.Sleep(time.Hour); return "" },
}

func TestAMatchGivesEachProgramBothColoursAndNamesOneThatFails(t *testing.T) {
	if player := gtpPlayers[flag.Arg(0)]; player != nil {
		_ = gtp.Serve(os.Stdin, os.Stdout, "", player)
		return
	}
	openings := filepath.Join(t.TempDir(), "openings.txt")
	if err := os.WriteFile(openings, []byte(enginetest.ReversiUntilPass+"\nf5d6c3d3c4\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	self := os.Args[0] + " -test.run=" + t.Name() + " "
	for opponent, want := range map[string]string{
		"first":   "50.0% ± 25.0 (won 2, drew 0, lost 2), +0.0 discs a game",
		"illegal": "illegal: genmove",
		"silent":  "no answer within 200ms",
	} {
		match := matchCommand{First: self + "first", Second: self + opponent, Games: 4, Openings: openings, Patience: time.Minute}
		if opponent == "silent" {
			match.Patience = 200 * time.Millisecond
		}
		var out strings.Builder
		if err := match.run(&out, io.Discard); err != nil {
			out.WriteString(err.Error())
		}
		if !strings.Contains(out.String(), want) {
			t.Errorf("against %s: got %q, want %q", opponent, out.String(), want)
		}
	}
}

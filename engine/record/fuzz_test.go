package record_test

import (
	"bytes"
	"errors"
	"strings"
	"testing"
	"unicode"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/engine/record"
)

// fuzzParser holds one parser to this: whatever follows the prefix that selects it, each result is either a legal game
// that survives being written, or a whole sentence that is safe to print.
func fuzzParser(f *testing.F, prefix string, seeds map[string]string) {
	for seed := range seeds {
		f.Add([]byte(strings.TrimPrefix(seed, prefix)))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		results := 0
		for game, err := range records.Read(bytes.NewReader(append([]byte(prefix), data...))) {
			if results++; err == nil {
				checkGame(t, game)
			} else if p, ok := errors.AsType[*problem.Problem](err); !ok || strings.ContainsFunc(p.Error(), unicode.IsControl) {
				t.Fatalf("%q", err)
			}
		}
		if results == 0 {
			t.Fatal("neither a game nor a reason")
		}
	})
}

func checkGame(t *testing.T, game engine.Record) {
	if enginetest.Replay(t, game.History.Rules(), game.History.Transcript()) != game.History {
		t.Fatalf("%s has the wrong position", game.History.Transcript())
	}
	for _, format := range []string{"ggf", "sgf", "pgn"} {
		if format == "pgn" && game.Event == "?" {
			continue // That is how PGN says that there is none.
		}
		file := writeAll(format, game)
		if again := readAll(t, records, file); !sameGames(again, []engine.Record{game}) {
			t.Fatalf("%s\n got %+v %s\nwant %+v %s", file, again, describe(again[0].Ending), game, describe(game.Ending))
		}
	}
}

func FuzzTranscript(f *testing.F) {
	fuzzParser(f, "", map[string]string{
		"棋譜 A1：Ｆ５ｄ６\r\n2. c3 (a note) {b2} d\n3\n\nf5f6\ne6f4\nf5 x\nパス\n": "", untilPass + " pass e3 9 1 a1": "", shortest: "",
	})
}

func FuzzGGFAndSGF(f *testing.F)    { fuzzParser(f, "(;GM[", treeCases) }
func FuzzPGN(f *testing.F)          { fuzzParser(f, `[Black "`, pgnCases) }
func FuzzOthelloQuest(f *testing.F) { fuzzParser(f, `{"players":`, questCases) }

func FuzzWTHOR(f *testing.F) {
	file := string(wthorFile(sampleGames(f)[:2]...))
	fuzzParser(f, file[:4], map[string]string{file: ""})
}

func FuzzWTHORNames(f *testing.F) {
	f.Add([]byte{20, 24, 1, 2, 8: 1, 16: 'A', 0xe9, 35: 0})
	f.Fuzz(func(t *testing.T, data []byte) {
		names, err := record.ReadWTHORPlayers(bytes.NewReader(data))
		if err != nil && !errors.Is(err, record.ErrNotNames) || strings.ContainsFunc(strings.Join(names, ""), unicode.IsControl) {
			t.Fatalf("%q, %v", names, err)
		}
	})
}

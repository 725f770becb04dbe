package record_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/engine/record"
)

const (
	ggfStart = "(;GM[Othello]TY[8]BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]"
	sgfPass  = "(;GM[2];B[d3];W[c3];B[b3];W[b2];B[f5];W[a3];B[a1];W[c1]"
)

var treeCases = map[string]string{
	"2 " + ggfStart + "KB[b3]B[F5//0.01]W[d6/2.39/1];) " + ggfStart + "B[e6];)": "f5d6 e6",
	"My games (2024)\n(;GM[2]SZ[8];B[fe];W[df])\nThat's all":                    "f5d6",
	"(;GM[2]AB[e4][d5]AW[d4][e5]PL[B]B[f5];W[d6];\n)":                           "f5d6",
	"(\n;GM[2]C[B[a1\\] :) (;GM[1\\]];B[f5](;W[d6](;B[c3])(;B[c4]))(;W[f6]))":   "f5d6c3",
	sgfPass + ";B[];W[e3])":                             untilPass + "e3",
	sgfPass + ";B[tt];W[e3])":                           untilPass + "e3",
	sgfPass + ";B[PA];W[e3])":                           untilPass + "e3",
	sgfPass + ";W[e3])":                                 untilPass + "e3",
	"(;GM[2];B[f5];B[d6])":                              "!turn:2:d6",
	"(;GM[2];B[f5];W[];B[d6])":                          "!pass:2:d6",
	"(;GM[2];B[f5];W[zz])(;GM[2];B[e6])":                "!square:2:zz e6",
	"(;GM[2];B[f5];W[d\n(;GM[2];B[e6])":                 "!cut_short e6",
	"(;GM[2];B[f5]\n(;GM[2];B[e6])(;GM[2];B[f5]":        "!cut_short e6 !cut_short",
	"(;GM[2];B[f5];Wd6];B[c3])":                         "!malformed",
	"(;GM[2];B[f5]);W[d6])":                             "f5 !malformed",
	"(;GM[2];B[f5])\ne6f4e3\n":                          "f5 !malformed",
	"(;GM[1]SZ[19];B[pd])":                              "!other_game",
	"(;GM[Othello]TY[8a]B[f5];)":                        "!other_game",
	"(;GM[2]SZ[10];B[fe])":                              "!size",
	"(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)":        "!size",
	"(;GM[2]AB[d4][e5]AW[e4][d5];B[f4])":                "!set_up",
	"(;GM[2]AB[a1][e4][d5]AW[d4][e5])":                  "!set_up",
	"(;GM[2]PL[W];W[f4])":                               "!set_up",
	strings.Replace(ggfStart, " *]", " O]", 1) + ";)":   "!set_up",
	strings.Replace(ggfStart, "[8 -", "[8 *", 1) + ";)": "!set_up",
}

func TestGGFAndSGFGiveTheirMainLineOrATrueReason(t *testing.T) { expectGames(t, treeCases) }

func TestAGameMayTakeUpToAMebibyte(t *testing.T) {
	game := func(size int) string { return "(;GM[2]C[" + strings.Repeat("x", size-17) + "];B[f5])" }
	expectGames(t, map[string]string{game(1<<20) + game(100<<10) + game(20): "f5 f5 f5", game(20) + game(1<<20+1): "f5 !too_long"})
}

var pgnCases = map[string]string{
	"Round B2\n[Event \"a1\"]\n\n1. f5 d6 2. c3 *\nThe end":                          "f5d6c3",
	"[Black \"A\"]\n1. F5 D6\n2. C3\n[Black \"B\"]\n1. E6\n":                         "f5d6c3 e6",
	"[Black \"A\"] [White \"B\"] 1.f5! $1 d6?! {a1\n[b2 \"x\"]} (1... f6 (f4)) ; h8": "f5d6",
	"[Black \"A\"]\n1. f5 f6 1-0\n\n1. e6 f4 0-1":                                    "f5f6 e6f4",
	"[Black \"A\"]\n\n[Black \"B\"]\n1. f5":                                          " f5",
	"[Black \"The \"Ace\"\"]\n1. f5":                                                 "f5",
	"[Black \"A\"]\n1. f5 a1 *\n[Black \"B\"]\n1. e6 *":                              "!no_flip:2:a1 e6",
	"[Event \"A\"]\n1. f5 {open\n[Event \"B\"]\n1. e6 *":                             "!cut_short e6",
	"[Event \"A\"]\n[Black \"A\n1. f5 *\n[Event \"B\"]\n1. e6 *":                     "!malformed e6",
	"[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w\"]\n1. f6":                                      "!set_up",
	"[Variant \"Anti\"]\n1. f5":                                                      "!other_game",
}

func TestPGNGivesItsMovesOrATrueReason(t *testing.T) { expectGames(t, pgnCases) }

const quest = `{"players":[{"name":"Aki"},{"name":"Ben"}],"position":{"moves":[{"m":"f5"},{"m":"d6","t":9},{"s":"LOSE:TIMEUP"}]}}`

var questCases = map[string]string{
	quest:                                    "f5d6",
	quest + "\n" + quest:                     "f5d6 f5d6",
	"[" + quest + "," + quest + "]":          "f5d6 f5d6",
	`{"position":3}{"a":1}` + quest:          "!json !json f5d6",
	"[" + quest:                              "f5d6 !cut_short",
	"[" + quest + ",":                        "f5d6 !cut_short",
	"[" + quest + "]\nThat is all.":          "f5d6",
	quest[:50]:                               "!cut_short",
	`{"position":[3,]}`:                      "!not_json",
	"My game\n```json\n" + quest + "\n```\n": "f5d6",
	`{"position":{"moves":[{"m":"f5"},{"m":"-"},{"m":"d6"}]}}`: "!pass:2:d6",
	`{"position":{"moves":[{"m":"f9"}]}}`:                      "!square:1:f9",
}

func TestOthelloQuestGivesItsMovesOrATrueReason(t *testing.T) {
	expectGames(t, questCases)
	expectGames(t, map[string]string{`{"a":"` + strings.Repeat("a", 2<<20) + `"}`: "!too_long"})
	if got := readAll(t, records, []byte(quest))[0].Names; got != [2]string{"Aki", "Ben"} {
		t.Errorf("names %q", got)
	}
}

func TestWTHORGivesItsMovesOrATrueReason(t *testing.T) {
	file := string(wthorFile(
		engine.Record{History: enginetest.Replay(t, rules, shortest)},
		engine.Record{History: enginetest.Replay(t, rules, "f5d6")},
	))
	with := func(offset int, value byte) string { return file[:offset] + string([]byte{value}) + file[offset+1:] }
	expectGames(t, map[string]string{
		file:         shortest + " f5d6",
		file + file:  shortest + " f5d6 " + shortest + " f5d6",
		file[:16+68]: shortest + " !cut_short",
		file[:100]:   shortest + " !cut_short",
		with(12, 10): "!size",
		with(13, 1):  "!set_up",
		with(25, 11): "!no_flip:2:a1 f5d6",
		with(25, 0):  "!square:2:0 f5d6",
		with(25, 59): "!square:2:59 f5d6",
	})
}

func TestWTHORNamesComeFromTheirLists(t *testing.T) {
	list := slices.Concat([]byte{20, 24, 1, 2, 8: 1, 15: 0}, []byte("Ren\xe9e"), make([]byte, 15))
	players, err := record.ReadWTHORPlayers(bytes.NewReader(list))
	if err != nil {
		t.Fatal(err)
	}
	named := record.Reversi{Rules: rules, Names: record.WTHORNames{Players: players}}
	game := readAll(t, named, wthorFile(engine.Record{History: enginetest.Replay(t, rules, "f5")}))[0]
	if game.Names != [2]string{"Renée", ""} || game.Date.Year() != 2024 || !game.YearOnly || describe(game.Ending) != "B[40 24]" {
		t.Errorf("got %+v", game)
	}
	if _, err := record.ReadWTHORTournaments(bytes.NewReader(list)); !errors.Is(err, record.ErrNotNames) {
		t.Errorf("players read as tournaments: %v", err)
	}
	expectGames(t, map[string]string{string(list): "!names_only"})
}

func TestAClaimedResultCountsOnlyBeforeTheEnd(t *testing.T) {
	for text, want := range map[string]string{
		"(;GM[2]RE[W+62];B[e6];W[f4];B[e3];W[f6];B[g5];W[d6];B[e7];W[f5];B[c5])": "B[64 0] rules",
		ggfStart + "RE[-12.000:r];)":  "W resignation",
		ggfStart + "RE[+4.000];)":     "B[34 30]",
		ggfStart + "RE[-127.000];)":   "none",
		ggfStart + "RE[?];)":          "none",
		"(;GM[2]RE[B+Time])":          "B time",
		"(;GM[2]RE[1-0])":             "B",
		"[Result \"0-1\"]\nf5":        "W",
		"[Result \"22-36\"]\nf5":      "W",
		"[Black \"A\"]\nf5 1/2-1/2":   "nobody agreement",
		"[Result \"*\"]\n1. f5 d6 * ": "none",
		quest:                         "W time",
	} {
		if got := describe(readAll(t, records, []byte(text))[0].Ending); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestDatesAreReadAsEachProgramWritesThem(t *testing.T) {
	for text, want := range map[string]string{
		"2003.12.15_12:33:18.MST": "2003-12-15", "2000-4-16 11:13 EST": "2000-04-16", "947375357": "2000-01-08",
		"2027.??.??": "2027-01-01", "0.0.0": "0001-01-01", "yesterday": "0001-01-01",
	} {
		if got := readAll(t, records, []byte("(;GM[2]DT["+text+"])"))[0].Date.Format("2006-01-02"); got != want {
			t.Errorf("%s: got %s, want %s", text, got, want)
		}
	}
}

func TestARefusalNamesItsGameMoveSquareAndLine(t *testing.T) {
	for text, line := range map[string]int{
		"f5d6\n\nf5d6a1": 3,
		"(;GM[2]\n;B[f5])\n\n(;GM[2];B[f5];W[d6];B[a1])":   4,
		"[Black \"A\"]\nf5 *\n\n\n[Black \"B\"]\nf5 d6 a1": 5,
	} {
		var last error
		for _, last = range records.Read(strings.NewReader(text)) {
			continue
		}
		if p := problem.From(last); p.Error() != "Game 2, move 3: a1 is illegal, because it flips no disc." || p.Facts["Line"] != line {
			t.Errorf("%q: %v, on line %v", text, p, p.Facts["Line"])
		}
	}
}

func TestEveryFormatStreamsStopsWhenToldAndPassesOnAReadError(t *testing.T) {
	for format, file := range sampleFiles(t) {
		counted := &io.LimitedReader{R: bytes.NewReader(bytes.Repeat(file, 20)), N: 1 << 40}
		for _, err := range records.Read(counted) {
			if err != nil {
				t.Error(err)
			}
			break
		}
		if used := 1<<40 - counted.N; used > 256<<10 {
			t.Errorf("%s: read %d bytes for one game", format, used)
		}
		var last error
		for _, last = range records.Read(io.MultiReader(bytes.NewReader(file), iotest.ErrReader(io.ErrClosedPipe))) {
			continue
		}
		if !errors.Is(last, io.ErrClosedPipe) {
			t.Errorf("%s ended with %v", format, last)
		}
	}
}

func TestAGameInAnotherFormatThanTheRestIsNeverDroppedInSilence(t *testing.T) {
	games := sampleGames(t)[:2]
	write := func(format string, game engine.Record) string {
		if format == "json" {
			return `{"position":{"moves":[{"m":"` + strings.Join(game.History.Moves(), `"},{"m":"`) + "\"}]}}\n"
		}
		return string(writeAll(format, game))
	}
	formats := []string{"transcript", "ggf", "sgf", "pgn", "json"}
	for _, first := range formats {
		for _, second := range formats {
			got := outline(strings.NewReader(write(first, games[0]) + write(second, games[1])))
			read := 0
			for _, game := range games {
				if slices.Contains(got, game.History.Transcript()) {
					read++
				}
			}
			if refused := len(got) > read; read == 0 || refused != (read == 1) {
				t.Errorf("%s, then %s: %v", first, second, got)
			}
		}
	}
}

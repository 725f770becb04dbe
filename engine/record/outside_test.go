package record_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/record"
)

func TestEveryWTHORGameReplaysToItsRecordedScore(t *testing.T) {
	for _, path := range enginetest.OutsideFiles(t, "wthor/*.wtb") {
		file := enginetest.ReadFile(t, path)
		games, unfinished := readAll(t, records, file), 0
		for i, game := range games {
			if outcome := game.History.Game().Outcome(); outcome == nil {
				unfinished++
			} else if recorded := int(file[16+68*i+6]); outcome.Score[0] != recorded {
				t.Errorf("%s, game %d: black has %d, and %d is recorded", path, i+1, outcome.Score[0], recorded)
			}
		}
		if 16+68*len(games) != len(file) || unfinished != map[string]int{"WTH_1985.wtb": 8}[filepath.Base(path)] {
			t.Errorf("%s: %d games, %d unfinished", path, len(games), unfinished)
		}
	}
}

func TestTheChampionshipOf1977IsTheSameInEveryFormat(t *testing.T) {
	read := func(pattern string) []byte { return enginetest.ReadFile(t, enginetest.OutsideFiles(t, pattern)[0]) }
	players, err := record.ReadWTHORPlayers(bytes.NewReader(read("wthor/WTHOR.JOU")))
	if err != nil {
		t.Fatal(err)
	}
	want := readAll(t, record.Reversi{Rules: rules, Names: record.WTHORNames{Players: players}}, read("wthor/WTH_1977.wtb"))
	for _, path := range enginetest.OutsideFiles(t, "[gps]??/*1977*") {
		for i, game := range readAll(t, records, enginetest.ReadFile(t, path)) {
			if game.History != want[i].History || game.Names != want[i].Names && game.Names[0] != "?" {
				t.Errorf("%s, game %d: got %+v, want %+v", path, i+1, game, want[i])
			}
		}
	}
}

func TestTheBoardOverrulesAWrongResult(t *testing.T) {
	for _, path := range enginetest.OutsideFiles(t, "*/*wrong-result*") {
		if got := describe(readAll(t, records, enginetest.ReadFile(t, path))[0].Ending); got != "B[63 1] rules" {
			t.Errorf("%s: %s", path, got)
		}
	}
}

func TestRealPastesGiveTheirMoves(t *testing.T) {
	for line := range bytes.Lines(enginetest.ReadFile(t, enginetest.OutsideFiles(t, "transcripts/pastes.jsonl")[0])) {
		var paste struct{ Text, Moves string }
		if err := json.Unmarshal(line, &paste); err != nil {
			t.Fatal(err)
		}
		expectGames(t, map[string]string{paste.Text: paste.Moves})
	}
}

func TestListsOfTranscriptsGiveAGameForEachLine(t *testing.T) {
	transcript := regexp.MustCompile(`([a-h][1-8])+`)
	for _, path := range enginetest.OutsideFiles(t, "*/*.txt") {
		file := string(enginetest.ReadFile(t, path))
		var want []string
		for line := range strings.Lines(file) {
			want = append(want, transcript.FindString(line))
		}
		for _, text := range []string{file, strings.ToUpper(file)} {
			if got := outline(strings.NewReader(text)); !slices.Equal(got, want) {
				t.Errorf("%s: %d games, want %d", path, len(got), len(want))
			}
		}
	}
}

func TestRealFilesReadTheSameHoweverTheyWereSaved(t *testing.T) {
	// Each game's count of moves, or its problem, from counting by other means.
	lengths := map[string]string{
		"nboard-test2.ggf": "[!size !set_up 60]", "ggs-archive-2000-passes.ggf": "[60]", "flyordie_2025.pgn": "[54]",
		"playok_normal.pgn": "[60]", "playstrategy-U8hL4fbB.sgf": "[50]", "othello-quest.json": "[58]",
	}
	for _, pattern := range []string{"[gps]??/*", "transcripts/*.json", "transcripts/*.txt"} {
		for _, path := range enginetest.OutsideFiles(t, pattern) {
			text := string(enginetest.ReadFile(t, path))
			games := outline(strings.NewReader(text))
			var got []any
			for _, game := range games {
				if game[0] == '!' {
					got = append(got, game)
				} else {
					got = append(got, len(game)/2)
				}
			}
			if want, listed := lengths[filepath.Base(path)]; listed && fmt.Sprint(got) != want || !listed && strings.Contains(fmt.Sprint(got), "!") {
				t.Errorf("%s: %v", path, got)
			}
			want := strings.Join(games, " ")
			utf16, _ := unicode.UTF16(unicode.BigEndian, unicode.UseBOM).NewEncoder().String(text)
			expectGames(t, map[string]string{
				strings.ReplaceAll(text, "\n", "\r\n"): want, strings.ReplaceAll(text, "\n", "\r"): want, "\ufeff" + text: want, utf16: want,
			})
		}
	}
}

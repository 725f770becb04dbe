package record_test

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/engine/record"
	"github.com/banmen/banmen/engine/reversi"
)

var (
	rules   = record.Attach(reversi.Rules())
	records = rules.Records
)

func TestMain(m *testing.M) {
	// Some layouts of some games have two true readings, so the properties run on a fixed seed unless given another.
	_ = flag.Set("rapid.seed", "1")
	m.Run()
}

// outline sums each game up as its transcript, or as "!", its problem, and any move's number and text.
func outline(file io.Reader) []string {
	var games []string
	for game, err := range records.Read(file) {
		if err == nil {
			games = append(games, game.History.Transcript())
			continue
		}
		p := problem.From(err)
		summary := "!" + strings.TrimPrefix(p.Key, "bad_request.record_")
		if number, ok := p.Facts["Number"]; ok {
			summary += fmt.Sprintf(":%v:%v", number, p.Facts["Move"])
		}
		games = append(games, summary)
	}
	return games
}

// expectGames takes files and their outlines, joined by spaces.
func expectGames(t *testing.T, cases map[string]string) {
	t.Helper()
	for text, want := range cases {
		if got := strings.Join(outline(strings.NewReader(text)), " "); got != want {
			t.Errorf("%q\n got %s\nwant %s", text[:min(len(text), 400)], got, want)
		}
	}
}

func readAll(t testing.TB, from engine.Records, file []byte) []engine.Record {
	t.Helper()
	var games []engine.Record
	for game, err := range from.Read(bytes.NewReader(file)) {
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, game)
	}
	return games
}

func writeAll(format string, games ...engine.Record) []byte {
	var file bytes.Buffer
	for _, game := range games {
		if err := records.Write(&file, format, game); err != nil {
			panic(err)
		}
	}
	return file.Bytes()
}

// sampleGames are 300 finished games.
func sampleGames(t testing.TB) []engine.Record {
	var games []engine.Record
	for line := range strings.Lines(string(enginetest.ReadFile(t, "../reversi/testdata/games.txt"))) {
		history := enginetest.Replay(t, rules, strings.Fields(line)[0])
		games = append(games, engine.Record{History: history, Names: [2]string{"Aki", "Ben"}})
	}
	return games
}

// wthorFile has tournament 0 and players 0 and 1 in every game, which black is said to win 40-24.
func wthorFile(games ...engine.Record) []byte {
	file := []byte{20, 24, 1, 2, byte(len(games)), byte(len(games) >> 8), 0, 0, 0, 0, 2024 & 255, 2024 >> 8, 8, 0, 24, 0}
	for _, game := range games {
		entry := [68]byte{4: 1, 6: 40}
		for i, move := range game.History.Moves() {
			entry[8+i] = 10*(move[1]-'0') + move[0] - 'a' + 1
		}
		file = slices.Concat(file, entry[:])
	}
	return file
}

func describe(ending *engine.Ending) string {
	if ending == nil {
		return "none"
	}
	text := "nobody"
	if ending.Winner != nil {
		text = rules.Marks[*ending.Winner]
	}
	if ending.Score != nil {
		text += fmt.Sprint(*ending.Score)
	}
	return strings.TrimSpace(text + " " + ending.Reason)
}

// sameGames compares histories by what they hold, since each handicap game has rules of its own.
func sameGames(a, b []engine.Record) bool {
	return slices.EqualFunc(a, b, func(a, b engine.Record) bool {
		same := a.History.Rules().ID() == b.History.Rules().ID() && a.History.Transcript() == b.History.Transcript()
		a.History = b.History
		return same && reflect.DeepEqual(a, b)
	})
}

package record_test

import (
	"bytes"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/record"
)

var anyName = rapid.Custom(func(t *rapid.T) string {
	parts := []string{"Aki", "あき", "Ａ", " ", `\`, `"`, "]", "[", ";)", "(;GM[2]", `"]`, "{", "}", "%", "B[a1]", "f5d6c3", `[Event "`, "😀"}
	return strings.Join(rapid.SliceOfN(rapid.SampledFrom(parts), 0, 5).Draw(t, "parts"), "")
})

func anyRecord(samples []engine.Record) *rapid.Generator[engine.Record] {
	black, white := new(engine.First), new(engine.Second)
	endings := []*engine.Ending{
		nil, {Reason: engine.EndedByAgreement}, {Reason: engine.EndedByAbort}, {Winner: white}, {Winner: black, Score: &[2]int{40, 24}},
		{Winner: black, Reason: engine.EndedByResignation}, {Winner: white, Reason: engine.EndedByTime},
		{Winner: white, Reason: engine.EndedByAbandonment},
	}
	return rapid.Custom(func(t *rapid.T) engine.Record {
		history := samples[rapid.IntRange(0, len(samples)-1).Draw(t, "game")].History
		game := engine.Record{
			History: history.Rewind(min(history.Len(), rapid.IntRange(0, 90).Draw(t, "moves"))),
			Names:   [2]string{anyName.Draw(t, "black"), anyName.Draw(t, "white")},
			Event:   anyName.Draw(t, "event"),
			Ending:  rapid.SampledFrom(endings).Draw(t, "ending"),
		}
		switch rapid.IntRange(0, 2).Draw(t, "date") {
		case 1:
			game.Date = time.Date(2027, 2, 3, 0, 0, 0, 0, time.UTC)
		case 2:
			game.Date, game.YearOnly = time.Date(1977, 1, 1, 0, 0, 0, 0, time.UTC), true
		}
		game.Ending = game.Result()
		return game
	})
}

func TestWhatIsWrittenReadsBackTheSame(t *testing.T) {
	anyGames := rapid.SliceOfN(anyRecord(sampleGames(t)), 1, 4)
	rapid.Check(t, func(rt *rapid.T) {
		games := anyGames.Draw(rt, "games")
		for _, format := range []string{"ggf", "sgf", "pgn"} {
			file := writeAll(format, games...)
			if got := readAll(t, records, file); !sameGames(got, games) {
				rt.Fatalf("%s\n got %+v\nwant %+v", file, got, games)
			}
		}
	})
}

func TestAnyListOfTranscriptsReadsBackTheSame(t *testing.T) {
	samples := sampleGames(t)
	rapid.Check(t, func(t *rapid.T) {
		var file []byte
		for _, moves := range rapid.SliceOfN(rapid.IntRange(1, 9), 1, 12).Draw(t, "lengths") {
			history := samples[rapid.IntRange(0, len(samples)-1).Draw(t, "game")].History
			file = append(file, writeAll("transcript", engine.Record{History: history.Rewind(moves)})...)
		}
		if got := strings.Join(outline(strings.NewReader(string(file))), "\n") + "\n"; got != string(file) {
			t.Fatalf("%s\nread as\n%s", file, got)
		}
	})
}

func TestEachFormatIsWrittenAsOtherProgramsExpect(t *testing.T) {
	game := engine.Record{
		History: enginetest.Replay(t, rules, untilPass+"e3"),
		Names:   [2]string{"A]\x1b\n", `"B"`},
		Ending:  &engine.Ending{Winner: new(engine.Second), Reason: engine.EndedByResignation},
		Date:    time.Date(2027, 1, 4, 12, 0, 0, 0, time.UTC),
	}
	for format, want := range map[string]string{
		"transcript": untilPass + "e3\n",
		"ggf": `(;GM[Othello]PC[Banmen]DT[2027.01.04]PB[A\]  ]PW["B"]RE[-64.000:r]` + ggfStart[13:] +
			"B[d3]W[c3]B[b3]W[b2]B[f5]W[a3]B[a1]W[c1]B[PA]W[e3];)\n",
		"sgf": `(;FF[4]GM[2]CA[UTF-8]AP[Banmen]SZ[8]DT[2027-01-04]PB[A\]  ]PW["B"]RE[W+R]` +
			"\nAB[e4][d5]AW[d4][e5]PL[B]\n" + sgfPass[7:] + ";B[PA];W[e3])\n",
		"pgn": `[Event "?"]
[Site "?"]
[Date "2027.01.04"]
[Round "?"]
[Black "A]  "]
[White "\"B\""]
[Result "0-1"]
[Termination "resignation"]

1. d3 c3 2. b3 b2 3. f5 a3 4. a1 c1 5. -- e3 0-1

`,
	} {
		if got := string(writeAll(format, game)); got != want {
			t.Errorf("got\n%s\nwant\n%s", got, want)
		}
	}
	if err := records.Write(io.Discard, "doc", game); !errors.Is(err, record.ErrUnknownFormat) {
		t.Errorf("got %v", err)
	}
}

func TestAHandicapGameKeepsItsStartInEveryFormat(t *testing.T) {
	variants := slices.Collect(rules.Variants)
	rapid.Check(t, func(rt *rapid.T) {
		games := []engine.Record{{History: enginetest.Replay(t, rules, "f5")}, {}, {History: enginetest.Replay(t, rules, "e6")}}
		history := rapid.SampledFrom(variants).Draw(rt, "handicap").Begin()
		for left := rapid.IntRange(1, 70).Draw(rt, "moves"); left > 0 && history.Game().Outcome() == nil; left-- {
			history, _ = history.Play(rapid.SampledFrom(history.Game().Legal()).Draw(rt, "move"))
		}
		games[1].History = history
		games[1].Ending = games[1].Result()
		for _, format := range records.Formats() {
			if file := writeAll(format.Name, games...); !sameGames(readAll(t, records, file), games) {
				rt.Fatalf("%s\nread as %v", file, outline(bytes.NewReader(file)))
			}
		}
	})
}

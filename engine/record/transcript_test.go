package record_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"
	"pgregory.net/rapid"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
)

const (
	untilPass = enginetest.ReversiUntilPass
	shortest  = enginetest.ShortestReversi
)

func TestATranscriptMayComeAsPeoplePasteIt(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("棋譜\r\nf5d6c3\r\n")
	for _, text := range []string{
		"f5d6c3", "F5D6C3\n", "F5d6/C3", "f5 d6 c3", "f5, d6, c3", "f5-d6-c3", "f5 - d6 - c3", "f5→d6→c3", `["f5","d6","c3"]`,
		"棋譜：Ｆ５ｄ６　Ｃ３", "ｆ５、ｄ６、ｃ３", "1. f5 d6 2. c3", "1.f5 2.d6 3.c3", "1. F5 D6\n3. C3", "1(f5) 2(d6) 3(c3)",
		"\ufefff5d6c3\r\n", utf16, "f5\nd6\nc3", "f5\rd6\rc3\r", "f5\n\nd6\n\nc3", "f5d\n6c3", "f5 d\n6 c\n3", "f5d6\nc3",
		"Club final, 2024-05-01\nf5d6c3", "League B2\nf5d6c3", "Room: D3\n\nf5d6c3", "D3 final\nf5d6c3", "R1\nf5d6c3",
		"A1 vs B2\nf5 d6 c3", "2024年 A1リーグ\nf5d6c3", "Board A1: f5d6c3", "Tiger: f5\nd6\nc3", "Tiger (f5d6c3)",
		"1手目 黒 f5\n2手目 白 d6\n3手目 黒 c3", "Black: f5\nWhite: d6\nBlack: c3", "f5 d6 (f6 is also good) c3 {e6?}",
		"f5 solid\nd6 usual\nc3 the tiger", "f5d6\nand then\nc3", "f5d6c3 # c4 is next", "17 f5d6c3 5 2 unfinished",
		"f5d6c3 57 +2 d3", "https://example.com/?moves=f5d6c3", "f5d6c3 -- a short one", "f5d6c3\nThanks, group B2",
	} {
		expectGames(t, map[string]string{text: "f5d6c3"})
	}
}

func TestAPassMayBeSpeltAnyWayButMustBeTrue(t *testing.T) {
	for _, pass := range []string{"", "pass", "PASS", "PA", "pa", "PS", "ps", "--", "-", "パス", "ﾊﾟｽ", "(pass)", "黒パス", "ー"} {
		for _, space := range []string{"", " ", "\n"} {
			expectGames(t, map[string]string{untilPass + space + pass + space + "e3": untilPass + "e3"})
		}
	}
	expectGames(t, map[string]string{
		"f5 pass d6": "!pass:2:d6", "f5--d6": "!pass:2:d6", "f5\nPA\nd6": "!pass:2:d6", shortest + " pass pass": shortest,
	})
}

func TestGamesAreNeitherMergedNorSplit(t *testing.T) {
	expectGames(t, map[string]string{
		"f5f6\ne6f4":                             "f5f6 e6f4",
		"f5f6\ne6f4\nf5d6":                       "f5f6 e6f4 f5d6",
		"f5\ne6\nd3\nc4\nf5\ne6":                 "f5 e6 d3 c4 f5 e6",
		"f5\nd6\nc3\ne6":                         "!no_flip:4:e6",
		"f5\nd3\nc3":                             "!no_flip:2:d3",
		"f5 d6\ne6 f4\ne3 d6":                    "!no_flip:3:e6",
		"f5\nf6\ne6":                             "f5f6e6",
		"f5 f6\ne6 f4\ng5 d6":                    "f5f6e6f4g5d6",
		"1. f5 f6\n2. e6 f4":                     "f5f6e6f4",
		"1. f5 f6\n1. e6 f4":                     "f5f6 e6f4",
		"1. f5d6c3\n2. e6f4e3":                   "f5d6c3 e6f4e3",
		"Game 1: f5d6\nGame 2: e6f4\nGame 3: d3": "f5d6 e6f4 d3",
		"1. f5d6c3\n2. e6f4\n3. d3":              "f5d6c3 e6f4 d3",
		"f5\nf6\n\ne6\nf4":                       "f5f6 e6f4",
		"f5 f6\n\ne6 f4\ne3 d6":                  "f5f6 e6f4e3d6",
		"Game 1\nf5f6\nGame 2\ne6f4":             "f5f6 e6f4",
		"f5d6c3d3\nc4f4\nf6\ne6f4e3":             "f5d6c3d3c4f4f6 e6f4e3",
		"f5d6c3d3\nc4f4f6f3\ne6f4e3f6":           "f5d6c3d3c4f4f6f3 e6f4e3f6",
		shortest + "\nf5\nd6":                    shortest + " f5d6",
		shortest + " f5d6":                       "!after_end:10:f5",
		"71 c4 4 1 open\n72 d3 4 1 open\ne6":     "c4 d3 e6",
	})
}

func TestABadGameIsNamedAndItsNeighboursSurvive(t *testing.T) {
	expectGames(t, map[string]string{
		"f5d6c3\nf5f5\ne6f4":                   "f5d6c3 !taken:2:f5 e6f4",
		"f5d6\na1a2\ne6f4":                     "f5d6 !no_flip:1:a1 e6f4",
		"f5d6\ne6f4\na1a2":                     "f5d6 e6f4 !no_flip:1:a1",
		"f5d6c3\nf5d6a1":                       "f5d6c3 !no_flip:3:a1",
		"f5d6a1\ne6f4":                         "!no_flip:3:a1 e6f4",
		"f5\nd6\na1\nd3\nc4\n\ne6\nf4":         "!no_flip:3:a1 e6f4",
		"f5d6c3d3\na1f4f6f3\ne6e7":             "!no_flip:5:a1",
		"f5d6z9c3":                             "!square:3:z9",
		"f5 d6 i3":                             "!square:3:i3",
		"f5\nd6\nc33\nd3":                      "!square:3:c33",
		"f5d6c":                                "!square:3:c",
		"f5d6c\nf5d6":                          "!square:3:c f5d6",
		"f5d6xxc3":                             "!square:3:xxc3",
		"f5 d6 oops c3":                        "!square:3:oops",
		"a1":                                   "!no_flip:1:a1",
		strings.Repeat("-XO-", 16) + " X; G8;": "!set_up",
	})
}

func TestWhatIsNoRecordIsNamedAsSuch(t *testing.T) {
	expectGames(t, map[string]string{
		"": "!none", "\n\n": "!none", "hello": "!none", "PK\x03\x04\x00\x00f5": "!binary", "f\x005\x00d\x006\x00": "!binary",
		shortest + "\n" + strings.Repeat("f5", 1<<20): shortest + " !too_long",
	})
}

// layOut writes a game as someone might, in a style that all the games of a file share.
func layOut(t *rapid.T) func(engine.History) string {
	pass := rapid.SampledFrom([]string{"", "pass", "PA", "ps", "--", "-"}).Draw(t, "pass")
	separator := rapid.SampledFrom([]string{"", " ", ", ", "\t", "、"}).Draw(t, "separator")
	perLine := rapid.SampledFrom([]int{1, 2, 3, 4, 5, 10, 15, 20, 100}).Draw(t, "moves a line")
	perNumber := rapid.IntRange(0, 2).Draw(t, "moves a number")
	return func(game engine.History) string {
		sheet := game.Sheet()
		if pass == "" {
			sheet = game.Moves()
		}
		var text strings.Builder
		for i, move := range sheet {
			if perNumber > 0 && i%perNumber == 0 {
				fmt.Fprintf(&text, " %d. ", i/perNumber+1)
			}
			text.WriteString(strings.Replace(move, engine.Pass, pass, 1) + separator)
			if (i+1)%perLine == 0 && i+1 < len(sheet) {
				text.WriteString("\n")
			}
		}
		return text.String() + "\n"
	}
}

func TestAnyLayoutOfAnyGamesReadsAsThoseGames(t *testing.T) {
	samples := sampleGames(t)
	rapid.Check(t, func(t *rapid.T) {
		write := layOut(t)
		between := rapid.SampledFrom([]string{"", "\n", "Next game\n"}).Draw(t, "between games")
		var text string
		var want []string
		for _, index := range rapid.SliceOfN(rapid.IntRange(0, len(samples)-1), 1, 4).Draw(t, "games") {
			game := samples[index].History
			if between != "" && rapid.Bool().Draw(t, "unfinished") {
				game = game.Rewind(rapid.IntRange(9, game.Len()).Draw(t, "moves"))
			}
			text, want = text+write(game)+between, append(want, game.Transcript())
		}
		text = rapid.SampledFrom([]string{text, strings.ToUpper(text), width.Widen.String(text)}).Draw(t, "letters")
		text = strings.ReplaceAll(text, "\n", rapid.SampledFrom([]string{"\n", "\r\n", "\r", "\n\n"}).Draw(t, "line end"))
		if got := outline(iotest.HalfReader(strings.NewReader(text))); !slices.Equal(got, want) {
			t.Fatalf("%q\n got %v\nwant %v", text, got, want)
		}
	})
}

func TestATranscriptMayBeWrappedAtAnyWidth(t *testing.T) {
	for i, game := range sampleGames(t) {
		want := game.History.Transcript()
		var text []byte
		for line := range slices.Chunk([]byte(want), 2+i%80) {
			text = append(append(text, line...), '\n')
		}
		quoted := "> " + strings.ReplaceAll(string(text), "\n", "\n> ")
		expectGames(t, map[string]string{string(text): want, width.Widen.String(string(text)): want, quoted: want})
	}
}

func TestMovesMayHaveCircledNumbers(t *testing.T) {
	expectGames(t, map[string]string{"①f5②d6③c3": "f5d6c3", "① Ｆ５\n② Ｄ６\n③ Ｃ３": "f5d6c3", "❶F5②D6❸C3": "f5d6c3"})
}

func TestOneWrongMoveInAnyLayoutMakesOneBadGame(t *testing.T) {
	samples := sampleGames(t)
	rapid.Check(t, func(t *rapid.T) {
		game := samples[rapid.IntRange(0, len(samples)-1).Draw(t, "game")].History
		index := rapid.IntRange(2, game.Len()-1).Draw(t, "index")
		text := strings.Replace(layOut(t)(game), game.Moves()[index], "d4", 1)
		if got, want := outline(strings.NewReader(text)), fmt.Sprintf("!taken:%d:d4", index+1); !slices.Equal(got, []string{want}) {
			t.Fatalf("%q\n got %v\nwant %v", text, got, want)
		}
	})
}

package main

import (
	"errors"
	"io"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/engine/record"
)

// In fourteenEmpties only h5 wins by 16.
const fourteenEmpties = "e6d6c4f4d7e7f6e3g3g6f8c8d8g5f5e8b8g4f7c3d3b4b5c5e2f3h3c7f2h4c6a6d2b6b3c2a3c1a5f1h6g7h8g8h7a8"

func runSolve(input string, arguments ...string) (string, error) {
	var out strings.Builder
	command := solveCommand{Position: arguments, MaxEmpties: 36, threadsFlag: threadsFlag{2}}
	err := command.run(strings.NewReader(input), &out, io.Discard)
	return out.String(), err
}

func TestSolveAnswersEachLineHoweverItWasSaved(t *testing.T) {
	lastMove := "-O" + strings.Repeat("X", 62)
	got, err := runSolve("\ufeff" + strings.ToUpper(fourteenEmpties) + "\r\n \r\nf5f5\n" +
		lastMove + " X; A1:+64;\n" + strings.ToLower(lastMove) + " o")
	if want := "h5 +16\nerror\na1 +64\npass -64\n"; got != want || !errors.Is(err, errNotAllSolved) {
		t.Errorf("got %q, %v; want %q and a failure", got, err, want)
	}
}

func TestSolveSaysWhyItRefuses(t *testing.T) {
	for argument, want := range map[string]error{
		fourteenEmpties:                  nil,
		"f5d6":                           errTooEarly,
		"f5a1":                           record.ErrNoFlip,
		"hello":                          record.ErrNoGames,
		enginetest.ShortestReversi:       errGameOver,
		strings.Repeat("XO-", 21) + " X": errNotOBF,
	} {
		if got, err := runSolve("", argument); !errors.Is(err, want) || (got == "") != (want != nil) {
			t.Errorf("%s: got %q, %v; want %v", argument, got, err, want)
		}
	}
}

func TestSolveAgreesWithTheFirstFFOProblems(t *testing.T) {
	problems := string(enginetest.ReadFile(t, enginetest.OutsideFiles(t, "ffo/fforum-1-19.obf")[0]))
	for line := range strings.Lines(strings.TrimSpace(problems)) {
		got, err := runSolve(line)
		move, score, _ := strings.Cut(strings.ToUpper(strings.TrimSpace(got)), " ")
		if best := strings.Split(line, ";")[1]; err != nil || !strings.HasSuffix(best, ":"+score) || !strings.Contains(line, move+":"+score+";") {
			t.Errorf("got %q, %v for %s", got, err, line)
		}
	}
}

func TestGTPPlaysAtALevelOrWithinATime(t *testing.T) {
	one := threadsFlag{1}
	for want, commands := range map[error][]gtpCommand{
		nil:         {{Level: new(1), threadsFlag: one}, {MoveTime: new(time.Millisecond), threadsFlag: threadsFlag{2}}},
		errLevel:    {{Level: new(0), threadsFlag: one}, {Level: new(9), threadsFlag: one}},
		errMoveTime: {{MoveTime: new(time.Duration(0)), threadsFlag: one}},
		errThreads:  {{}},
	} {
		for _, command := range commands {
			var out strings.Builder
			err := command.serve(strings.NewReader("genmove black\n"), &out)
			moved := regexp.MustCompile(`^= (D3|C4|F5|E6)\n\n$`).MatchString(out.String())
			if !errors.Is(err, want) || moved != (want == nil) {
				t.Errorf("%+v: got %q, %v; want %v", command, out.String(), err, want)
			}
		}
	}
}

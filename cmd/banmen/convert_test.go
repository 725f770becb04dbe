package main

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

func convertText(t *testing.T, command convertCommand, input string) (stdout, stderr string, err error) {
	t.Setenv("LC_ALL", "C")
	var out, complaints strings.Builder
	err = command.convert(strings.NewReader(input), &out, &complaints)
	return out.String(), complaints.String(), err
}

func TestGoodGamesAreConvertedAndTheBadOnesFailTheCommand(t *testing.T) {
	command := convertCommand{To: "transcript", Files: []string{filepath.Join(t.TempDir(), "missing"), "-"}}
	stdout, stderr, err := convertText(t, command, "F5D6\nf5d6a1\ne6f4\n")
	if stdout != "f5d6\ne6f4\n" || !errors.Is(err, errNotAllConverted) || !strings.Contains(stderr, "missing") ||
		!strings.HasSuffix(stderr, "\nstdin:2: Game 2, move 3: a1 is illegal, because it flips no disc.\n") {
		t.Errorf("wrote %q, complained %q, ended with %v", stdout, stderr, err)
	}
}

func TestWTHORNamesAreFoundBesideTheGamesOrGivenByFlag(t *testing.T) {
	folder := t.TempDir()
	list := func(name string) []byte {
		return slices.Concat([]byte{20, 24, 1, 2, 8: 1, 15: 0}, []byte(name), make([]byte, 17))
	}
	for name, data := range map[string][]byte{
		"games.WTB": {20, 24, 1, 2, 1, 12: 8, 24: 56, 83: 0}, "wthor.jou": list("Aki"), "others": list("Ben"),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for flag, want := range map[string]string{"": "PB[Aki]", filepath.Join(folder, "others"): "PB[Ben]"} {
		command := convertCommand{To: "sgf", Players: flag, Files: []string{filepath.Join(folder, "games.WTB")}}
		if stdout, stderr, err := convertText(t, command, ""); !strings.Contains(stdout, want) || stderr != "" || err != nil {
			t.Errorf("wrote %q, complained %q, ended with %v", stdout, stderr, err)
		}
	}
}

func TestProgressShowsOnlyWhenItIsDue(t *testing.T) {
	t.Setenv("LC_ALL", "C")
	var shown strings.Builder
	progress := progress{out: &shown, due: time.Now().Add(time.Hour)}
	progress.show(1, 1, 4)
	progress.due = time.Time{}
	progress.show(2, 2, 4)
	if want := "Games converted: 2 (50%)\n"; shown.String() != want {
		t.Errorf("got %q, want %q", &shown, want)
	}
}

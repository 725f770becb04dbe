package terminal

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
)

// Why an entry is not a move.
var (
	errEmptyEntry = problem.New("entry.empty", "Nothing was entered. Type a move, or help.")
	errUnclear    = problem.New("entry.unclear", "“{{.Entry}}” is neither a move nor a command. Type help to see them.")
	errNoSquare   = problem.New("entry.number", "There is no square {{.Entry}}. They are numbered from 1 to {{.Last}}.")
	errNoPair     = problem.New("entry.pair", "{{.Entry}} is off the board. Columns run from 1 to {{.Width}}, and rows from 1 to {{.Height}}.")
	errMustMove   = problem.New("entry.pass", "You cannot pass: you have a move ({{.Moves}}). Passes are automatic when there is none.")
	errAutoPass   = problem.New("entry.auto_pass", "There is no need to pass. Passes are automatic when a side has no move.")
)

type command string

const (
	undo    command = "undo"
	redo    command = "redo"
	resign  command = "resign"
	quit    command = "quit"
	help    command = "help"
	pass    command = "pass"
	board   command = "board"
	say     command = "say"
	sit     command = "sit"
	draw    command = "draw"
	rematch command = "rematch"
	accept  command = "accept"
	decline command = "decline"
	cancel  command = "cancel"
	abort   command = "abort"
	claim   command = "claim"
)

// aliases are other words for commands, each of which also answers to its own name.
var aliases = map[string]command{
	"u": undo, "takeback": undo, "待った": undo, "まった": undo, "やり直し": redo, "投了": resign,
	"q": quit, "exit": quit, "終了": quit, "?": help, "h": help, "ヘルプ": help, "p": pass, "パス": pass, "盤面": board,
	"chat": say, "発言": say, "着席": sit, "引き分け": draw, "再戦": rematch,
	"y": accept, "yes": accept, "はい": accept, "n": decline, "no": decline, "いいえ": decline,
	"withdraw": cancel, "取り消し": cancel, "中止": abort, "勝ち申請": claim,
}

// tidy folds the ways in which one entry can be typed.
func tidy(line string) string {
	line = strings.NewReplacer("、", ",", "\ufeff", "").Replace(norm.NFKC.String(line))
	return strings.ToLower(strings.TrimSpace(line))
}

// commandOf takes a tidy entry. What it gives for a move matches no command.
func commandOf(entry string) command {
	if named, ok := aliases[entry]; ok {
		return named
	}
	return command(entry)
}

var (
	squareEntry = regexp.MustCompile(`^([a-z])\s*(\d+)$`)
	numberEntry = regexp.MustCompile(`^-?\d+$`)
	pairEntry   = regexp.MustCompile(`^(-?\d+)(?:\s*,\s*|\s+)(-?\d+)$`)
)

// parseMove turns a tidy entry into a square's name, and leaves it to the rules to judge.
func (l look) parseMove(grid engine.Grid, entry string) (string, error) {
	quoted := engine.Excerpt(entry)
	if parts := squareEntry.FindStringSubmatch(entry); parts != nil {
		return parts[1] + parts[2], nil
	}
	if parts := pairEntry.FindStringSubmatch(entry); parts != nil && l.order != noPairs {
		column, row := number(parts[1]), number(parts[2])
		if l.order == rowFirst {
			column, row = row, column
		}
		if column < 1 || column > grid.Width || row < 1 || row > grid.Height {
			return "", errNoPair.With("Entry", quoted).With("Width", grid.Width).With("Height", grid.Height)
		}
		return grid.SquareName((row-1)*grid.Width + column - 1), nil
	}
	switch last := grid.Width * grid.Height; {
	case entry == "":
		return "", errEmptyEntry
	case !l.numbered || !numberEntry.MatchString(entry):
		return "", errUnclear.With("Entry", quoted)
	case number(entry) < 1 || number(entry) > last:
		return "", errNoSquare.With("Entry", quoted).With("Last", last)
	}
	return grid.SquareName(number(entry) - 1), nil
}

// number reads digits. Too many give the largest int, which is off any board.
func number(digits string) int {
	n, _ := strconv.Atoi(digits)
	return n
}

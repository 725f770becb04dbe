// Package gtp speaks the Go Text Protocol for Reversi, as GRhino does, on either end.
package gtp

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strconv"
	"strings"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
)

// A Player chooses a legal move, in the time allowed unless that is 0.
type Player func(game engine.Game, allowed time.Duration) string

// The protocol fixes the wording of these failures.
var (
	errUnknown    = errors.New("unknown command")
	errSyntax     = errors.New("syntax error")
	errIllegal    = errors.New("illegal move")
	errSize       = errors.New("unacceptable size")
	errNoUndo     = errors.New("cannot undo")
	errNoScore    = errors.New("cannot score")
	errOtherGames = errors.New("unsupported game")
)

// Serve answers commands until "quit" or the end of the input.
func Serve(in io.Reader, out io.Writer, version string, player Player) error {
	s := &session{player: player, history: reversi.Rules().Begin()}
	commands := s.commands(version)
	lines := bufio.NewScanner(in)
	for !s.done && lines.Scan() {
		line, _, _ := strings.Cut(strings.ToLower(lines.Text()), "#")
		words, id := strings.Fields(line), ""
		if len(words) == 0 {
			continue
		}
		if _, err := strconv.ParseUint(words[0], 10, 64); err == nil {
			id, words = words[0], words[1:]
		}
		status := "="
		answer, err := commands.run(words)
		if err != nil {
			status, answer = "?", err.Error()
		}
		if _, err := fmt.Fprintf(out, "%s%s %s\n\n", status, id, answer); err != nil {
			return err
		}
	}
	return lines.Err()
}

type command struct {
	arguments int
	run       func(arguments []string) (string, error)
}

type commands map[string]command

func (c commands) run(words []string) (string, error) {
	if len(words) == 0 {
		return "", errSyntax
	}
	command, known := c[words[0]]
	switch {
	case !known:
		return "", errUnknown
	case len(words)-1 != command.arguments:
		return "", errSyntax
	}
	return command.run(words[1:])
}

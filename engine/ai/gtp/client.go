package gtp

import (
	"bufio"
	"cmp"
	"fmt"
	"io"
	"strings"

	"github.com/banmen/banmen/engine"
)

// Client controls a program. It leaves passes out, since GRhino refuses them.
type Client struct {
	commands io.Writer
	answers  *bufio.Scanner
}

// NewClient takes the program's input and its output.
func NewClient(commands io.Writer, answers io.Reader) *Client {
	return &Client{commands, bufio.NewScanner(answers)}
}

// Ask sends a command and waits for its answer.
func (c *Client) Ask(command string) (string, error) {
	if _, err := fmt.Fprintln(c.commands, command); err != nil {
		return "", fmt.Errorf("%s: %w", command, err)
	}
	var lines []string
	for c.answers.Scan() {
		if line := strings.TrimSpace(c.answers.Text()); line != "" {
			lines = append(lines, line)
		} else if len(lines) > 0 {
			answer, ok := strings.CutPrefix(strings.Join(lines, "\n"), "=")
			if !ok {
				return "", fmt.Errorf("%s: the answer was %q", command, answer)
			}
			return strings.TrimSpace(answer), nil
		}
	}
	return "", fmt.Errorf("%s: no answer: %w", command, cmp.Or(c.answers.Err(), io.ErrUnexpectedEOF))
}

// Begin sets up a game with its moves so far.
func (c *Client) Begin(history engine.History) error {
	for _, command := range []string{"boardsize 8", "clear_board"} {
		if _, err := c.Ask(command); err != nil {
			return err
		}
	}
	for ply := range history.Plies() {
		if err := c.Tell(ply.By, ply.Move); err != nil {
			return err
		}
	}
	return nil
}

// Tell reports a move.
func (c *Client) Tell(side engine.Side, move string) error {
	_, err := c.Ask("play " + colours[side] + " " + move)
	return err
}

// Move asks the program to play for a side.
func (c *Client) Move(side engine.Side) (string, error) {
	move, err := c.Ask("genmove " + colours[side])
	return strings.ToLower(move), err
}

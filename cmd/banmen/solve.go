package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/bits"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/engine/ai/search"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/engine/reversi"
)

type solveCommand struct {
	Position   []string `arg:"" optional:"" name:"transcript" help:"A transcript or an OBF position. Without one, each line of standard input is solved."`
	MaxEmpties int      `default:"36" help:"Refuse a position with more empty squares. Each one more takes about 2.5 times as long."`
	threadsFlag

	searcher   *search.Searcher
	tableBytes int
}

var (
	errGameOver     = problem.New("bad_request.solve_over", "The game is over, so there is nothing to solve.")
	errTooEarly     = problem.New("bad_request.solve_early", "There are {{.Empties}} empty squares, and more than {{.Most}} could take days. --max-empties raises the limit.")
	errNotAllSolved = problem.New("bad_request.solve", "Not everything was solved. Lines refused: {{.Refused}}.")
)

func (c *solveCommand) Run() error { return c.run(os.Stdin, os.Stdout, os.Stderr) }

func (c *solveCommand) run(stdin io.Reader, stdout, stderr io.Writer) (err error) {
	if c.Threads, err = c.threads(); err != nil {
		return err
	}
	if len(c.Position) == 0 {
		return c.solveLines(stdin, stdout, stderr)
	}
	answer, err := c.solve(strings.Join(c.Position, " "))
	if err == nil {
		_, err = fmt.Fprintln(stdout, answer)
	}
	return err
}

func (c *solveCommand) solveLines(stdin io.Reader, stdout, stderr io.Writer) error {
	lines, refused := bufio.NewScanner(transform.NewReader(stdin, unicode.BOMOverride(transform.Nop))), 0
	lines.Buffer(nil, 1<<20)
	for number := 1; lines.Scan(); number++ {
		line := strings.TrimSpace(lines.Text())
		if line == "" {
			continue
		}
		answer, err := c.solve(line)
		if err != nil {
			answer, refused = "error", refused+1
			fmt.Fprintf(stderr, "stdin:%d: %s\n", number, terminal.Explain(err))
		}
		if _, err := fmt.Fprintln(stdout, answer); err != nil {
			return err
		}
	}
	if refused > 0 && lines.Err() == nil {
		return errNotAllSolved.With("Refused", refused)
	}
	return lines.Err()
}

func (c *solveCommand) solve(text string) (string, error) {
	b, err := readPosition(text)
	empties := bits.OnesCount64(b.Empty())
	switch {
	case err != nil:
		return "", err
	case b.Moves()|b.Pass().Moves() == 0:
		return "", errGameOver
	case empties > c.MaxEmpties:
		return "", errTooEarly.With("Empties", empties).With("Most", c.MaxEmpties)
	}
	// A table that is larger than the job needs is slower.
	if wanted := 1 << min(max(empties+2, 20), 29); wanted > c.tableBytes {
		c.searcher, c.tableBytes = search.New(search.Options{TableBytes: wanted, Threads: c.Threads}), wanted
	}
	if b.Moves() == 0 { // Only OBF can give the turn to a side without a move.
		return fmt.Sprintf("pass %+d", -c.best(b.Pass()).Score/search.Disc), nil
	}
	best := c.best(b)
	return fmt.Sprintf("%s %+d", reversi.Grid.SquareName(best.Square), best.Score/search.Disc), nil
}

func (c *solveCommand) best(b reversi.Board) search.Move {
	return c.searcher.Search(context.Background(), b, search.Plan{}).Moves[0]
}

package main

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/engine/record"
	"github.com/banmen/banmen/engine/reversi"
)

type convertCommand struct {
	To          string   `default:"transcript" enum:"transcript,ggf,sgf,pgn" help:"The format to write: ${enum}."`
	Players     string   `placeholder:"WTHOR.JOU" help:"The players' names for WTHOR games. By default, WTHOR.JOU beside the file."`
	Tournaments string   `placeholder:"WTHOR.TRN" help:"The tournaments' names for WTHOR games. By default, WTHOR.TRN beside the file."`
	Files       []string `arg:"" optional:"" name:"file" help:"Transcripts, GGF, SGF, PGN, WTHOR or Othello Quest JSON. Standard input by default, or for -."`
}

var errNotAllConverted = problem.New("bad_request.convert", "Not everything was converted. Games written: {{.Written}}. Refused: {{.Refused}}.")

func (c *convertCommand) Run() error { return c.convert(os.Stdin, os.Stdout, os.Stderr) }

// conversion is one run of the command.
type conversion struct {
	*convertCommand
	out              *bufio.Writer
	progress         *progress
	written, refused int
}

func (c *convertCommand) convert(stdin io.Reader, stdout, stderr io.Writer) error {
	run := conversion{convertCommand: c, out: bufio.NewWriterSize(stdout, 256<<10), progress: newProgress(stderr)}
	defer run.progress.clear()
	paths := c.Files
	if len(paths) == 0 {
		paths = []string{"-"}
	}
	for _, path := range paths {
		if err := run.convertFile(path, stdin); err != nil {
			return err
		}
	}
	if run.refused > 0 {
		return errNotAllConverted.With("Written", run.written).With("Refused", run.refused)
	}
	return nil
}

// convertFile reports what is wrong with the input and goes on. Its own error ends the run.
func (c *conversion) convertFile(path string, input io.Reader) error {
	names, err := c.wthorNames(path)
	if err != nil {
		return err
	}
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			c.refuse(path, err)
			return nil
		}
		defer file.Close()
		input = file
	}
	records := record.Reversi{Rules: reversi.Rules(), Names: names}
	for game, err := range records.Read(c.watch(input)) {
		if err != nil {
			c.refuse(path, err)
		} else if err := c.write(records, game); err != nil {
			return err
		}
	}
	return c.out.Flush()
}

func (c *conversion) write(records engine.Records, game engine.Record) error {
	c.written++
	return records.Write(c.out, c.To, game)
}

func (c *conversion) refuse(path string, err error) {
	c.refused++
	if p, ok := errors.AsType[*problem.Problem](err); ok {
		if path == "-" {
			path = "stdin"
		}
		if line, known := p.Facts["Line"]; known {
			path = fmt.Sprintf("%s:%d", path, line)
		}
		err = fmt.Errorf("%s: %w", path, err)
	}
	c.progress.say(terminal.Explain(err))
}

// watch catches up on output and progress before each read, which may wait for long.
func (c *conversion) watch(input io.Reader) io.Reader {
	done, total := int64(0), sizeOf(input)
	return readerFunc(func(buffer []byte) (int, error) {
		_ = c.out.Flush() // The next write reports its error.
		c.progress.show(c.written, done, total)
		count, err := input.Read(buffer)
		done += int64(count)
		return count, err
	})
}

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(buffer []byte) (int, error) { return f(buffer) }

// sizeOf is 0 unless the input is a regular file.
func sizeOf(input io.Reader) int64 {
	if file, ok := input.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			return info.Size()
		}
	}
	return 0
}

// Package record reads and writes Reversi games.
//
// It reads transcripts, GGF, SGF, PGN, WTHOR and Othello Quest JSON, and tells them apart by their content.
// It writes the first four. Every move goes through the rules on its way in.
package record

import (
	"bufio"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
)

// Reversi implements engine.Records.
type Reversi struct {
	// Rules are those that the histories of read games belong to.
	Rules *engine.Rules
	// Names are looked up for WTHOR games, which have none without them.
	Names WTHORNames
}

// Attach gives Reversi's rules their record formats.
func Attach(rules *engine.Rules) *engine.Rules {
	rules.Records = Reversi{Rules: rules}
	return rules
}

type writer struct {
	engine.RecordFormat
	appendGame func([]byte, engine.Record) []byte
}

var writers = []writer{
	{engine.RecordFormat{Name: "transcript", Extension: ".txt"}, appendTranscript},
	{engine.RecordFormat{Name: "ggf", Extension: ".ggf"}, appendGGF},
	{engine.RecordFormat{Name: "sgf", Extension: ".sgf"}, appendSGF},
	{engine.RecordFormat{Name: "pgn", Extension: ".pgn"}, appendPGN},
}

// Formats implements engine.Records.
func (Reversi) Formats() []engine.RecordFormat {
	formats := make([]engine.RecordFormat, len(writers))
	for i, w := range writers {
		formats[i] = w.RecordFormat
	}
	return formats
}

// Write implements engine.Records.
func (Reversi) Write(file io.Writer, format string, record engine.Record) error {
	index := slices.IndexFunc(writers, func(w writer) bool { return w.Name == format })
	if index < 0 {
		return unknownFormat(format)
	}
	var space []byte
	if buffered, ok := file.(*bufio.Writer); ok {
		space = buffered.AvailableBuffer()
	}
	_, err := file.Write(writers[index].appendGame(space, record))
	return err
}

func unknownFormat(format string) error {
	var names []string
	for _, w := range writers {
		names = append(names, w.Name)
	}
	return ErrUnknownFormat.With("Format", engine.Excerpt(format)).With("Formats", strings.Join(names, ", "))
}

// A parser hands each game of a file to emit, and stops when that returns false. Its error ends the file.
type parser func(file *bufio.Reader, emit func(*draft) bool) error

// Read implements engine.Records. A problem with a game has the facts "Game", and "Line" where the format has lines.
func (r Reversi) Read(file io.Reader) iter.Seq2[engine.Record, error] {
	return func(yield func(engine.Record, error) bool) {
		games, wanted := 0, true
		content, parse, err := r.recognize(file)
		if err == nil {
			err = parse(content, func(game *draft) bool {
				games++
				wanted = yield(game.finish(r.Rules, games))
				return wanted
			})
		}
		if err == nil && games == 0 {
			err = ErrNoGames
		}
		if refusal, ok := err.(*problem.Problem); ok { //nolint:errorlint // Only a parser's own refusal is about a game.
			err = refusal.With("Game", games+1)
		}
		if err != nil && wanted {
			yield(engine.Record{}, err)
		}
	}
}

package record

import (
	"strings"
	"unicode"

	"github.com/banmen/banmen/engine"
)

// draft is a game while it is being read.
type draft struct {
	replay
	// record has all but the history. Its Ending is what the file claims.
	record engine.Record
	// line is where the game begins, or 0 in a format without lines.
	line int
}

func (d *draft) begin(line int) { *d = draft{replay: newReplay(standard), line: line} }

func (d *draft) finish(rules *engine.Rules, number int) (engine.Record, error) {
	if d.refusal != nil {
		refusal := d.refusal.With("Game", number)
		if d.line > 0 {
			refusal = refusal.With("Line", d.line)
		}
		return engine.Record{}, refusal
	}
	if d.start != standard {
		var err error
		if rules, err = (engine.Catalog{rules}).Find(d.start.variant); err != nil {
			return engine.Record{}, err
		}
	}
	record := d.record
	record.History = rules.Played(d.position, string(d.transcript[:2*d.count]), string(d.movers[:d.count]))
	record.Ending = record.Result()
	return record, nil
}

// squareAt numbers the square in a column and a row that count from 0.
func squareAt(column, row byte) (square int, ok bool) {
	return int(row)*boardSize + int(column), column < boardSize && row < boardSize
}

// namedSquare reads a square from its letter, in either case, and its digit.
func namedSquare(letter, digit byte) (square int, ok bool) {
	return squareAt(lower(letter)-'a', digit-'1')
}

// plain keeps text from outside on one line, and unable to steer a terminal.
func plain(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsControl(r) {
			return ' '
		}
		return r
	}, text)
}

func excerpt(text string) string { return plain(engine.Excerpt(text)) }

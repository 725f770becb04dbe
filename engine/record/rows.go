package record

import (
	"bytes"
	"cmp"
	"slices"
)

// row is a line of a transcript that has moves.
type row struct {
	line
	// at is the line's number in the file, and gap counts the blank lines and titles just above it.
	at, gap int
	// afterPass is true below a line that holds only a pass.
	afterPass bool
	// alone is the row played from the start.
	alone replay
}

// isGame is true of a row that is legal from the start.
func (r *row) isGame() bool { return r.alone.refusal == nil }

// after is a game with this row added.
func (r *row) after(game replay) replay {
	if r.afterPass {
		game.pass()
	}
	r.playOn(&game)
	return game
}

// rows reads a transcript with a few rows of lookahead.
type rows struct {
	lines scanner
	read  int
	// held is true while the scanner's line has been seen but not used.
	held  bool
	ahead []*row
	spare []*row
}

// peek gives the row so many ahead, or nil past the end.
func (r *rows) peek(index int) *row {
	for len(r.ahead) <= index {
		next := r.scan()
		if next == nil {
			return nil
		}
		r.ahead = append(r.ahead, next)
	}
	return r.ahead[index]
}

// drop moves past the next row, which is not to be used afterwards.
func (r *rows) drop() {
	r.spare = append(r.spare, r.ahead[0])
	r.ahead = slices.Delete(r.ahead, 0, 1)
}

func (r *rows) scanLine() bool {
	if r.held {
		r.held = false
		return true
	}
	r.read++
	return r.lines.Scan()
}

func (r *rows) scan() *row {
	var next *row
	if last := len(r.spare) - 1; last >= 0 {
		next, r.spare = r.spare[last], r.spare[:last]
		next.gap, next.afterPass = 0, false
	} else {
		next = new(row)
	}
	for gap := 0; r.scanLine(); {
		text := r.lines.Bytes()
		next.at = r.read
		next.parse(text)
		switch {
		case next.squares > 0:
			next.alone = newReplay(labelledStart(text))
			r.unwrap(next, text)
			next.playOn(&next.alone)
			return next
		case !next.prose && (len(next.moves) > 0 || next.dashed):
			next.afterPass, gap = len(next.moves) > 0, 0
		case next.prose || next.figures == 0:
			gap++
			next.gap = max(next.gap, gap)
		}
	}
	return nil
}

// labelledStart reads the name of a handicap before the moves.
func labelledStart(text []byte) *start {
	label, _, _ := bytes.Cut(bytes.TrimSpace(text), []byte(" "))
	return cmp.Or(findStart(func(s *start) bool { return isOneOf(label, s.variant) }), standard)
}

// unwrap mends squares that were wrapped between their letter and their digit.
func (r *rows) unwrap(next *row, text []byte) {
	const longest = 512
	for next.halfSquare && len(text) < longest {
		text = bytes.Clone(bytes.TrimSpace(text))
		if !r.scanLine() {
			return
		}
		rest := bytes.Trim(narrow(r.lines.Bytes()), "> \t") // Mail quotes each line.
		// A row has one digit, and no dot after it as a move's number does.
		if r.held = span(rest, isDigit) != 1 || bytes.HasPrefix(rest[1:], []byte(". ")); r.held {
			return
		}
		text = append(text, rest...)
		next.parse(text)
	}
}

package record

import (
	"bytes"
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/engine/reversi"
)

// properties gives meaning to the tags of a game in GGF or SGF.
type properties struct {
	game *draft
	// setUp is the discs that AB and AW have put down, by side.
	setUp [2]uint64
	// opener is who PL says is to move.
	opener engine.Side
	reason string
}

func (p *properties) set(tag, value []byte) {
	if len(tag) > 2 {
		return
	}
	name := [2]byte{lower(tag[0]), lower(tag[len(tag)-1])}
	if len(tag) == 1 {
		name[1] = ' '
	}
	record := &p.game.record
	switch string(name[:]) {
	case "b ":
		p.move(reversi.Black, value)
	case "w ":
		p.move(reversi.White, value)
	case "pb":
		record.Names[reversi.Black] = unescape(value)
	case "pw":
		record.Names[reversi.White] = unescape(value)
	case "ev":
		record.Event = unescape(value)
	case "dt":
		p.game.setDate(string(value))
	case "re":
		record.Ending = parseEnding(string(value))
	case "en":
		p.reason = string(value)
	case "ab":
		p.putDown(reversi.Black, value)
	case "aw":
		p.putDown(reversi.White, value)
	case "gm", "sz", "ty", "bo", "pl", "ae":
		p.setRules(string(name[:]), strings.ToLower(string(bytes.TrimSpace(value))))
	}
}

func (p *properties) move(side engine.Side, value []byte) {
	p.applySetUp(side)
	value, _, _ = bytes.Cut(value, []byte("/"))
	value = bytes.TrimSpace(value)
	if square, ok := parsePoint(value); ok {
		p.game.placeAs(side, square)
	} else if len(value) > 0 && !isPass(value) && string(value) != "tt" {
		p.game.refuseMove(ErrNotASquare, string(value))
	} else if side == p.game.position.Turn() {
		p.game.falsePass = !p.game.position.Over()
	}
}

// parsePoint reads a square as "f5" or as "fe".
func parsePoint(value []byte) (square int, ok bool) {
	switch {
	case len(value) != 2:
		return 0, false
	case isDigit(value[1]):
		return namedSquare(value[0], value[1])
	}
	return squareAt(lower(value[0])-'a', lower(value[1])-'a')
}

func (p *properties) finish() {
	p.applySetUp(p.opener)
	ending := because(p.game.record.Ending, parseReason(p.reason))
	if p.reason == uncounted && ending != nil {
		ending.Score = nil
	}
	p.game.record.Ending = ending
}

func wrongSize(size string) *problem.Problem {
	width, height, oblong := strings.Cut(excerpt(size), ":")
	if !oblong {
		height = width
	}
	return ErrBoardSize.With("Size", width+"×"+height)
}

func malformed(format string, near []byte) *problem.Problem {
	return ErrMalformed.With("Format", format).With("Text", excerpt(string(near[:min(len(near), 128)])))
}

package record

import (
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
)

func (p *properties) putDown(side engine.Side, value []byte) {
	if square, ok := parsePoint(value); ok && p.game.count == 0 {
		p.setUp[side] |= 1 << square
	} else {
		p.game.refuse(ErrSetUp)
	}
}

func (p *properties) checkSetUp() {
	if p.setUp != [2]uint64{} && p.setUp != [2]uint64{start.Bits().Own, start.Bits().Opp} {
		p.game.refuse(ErrSetUp)
	}
}

// objection says why a tag makes the game one that cannot be represented. It is nil if it does not.
func (p *properties) objection(tag, value string) *problem.Problem {
	// A GGF type is a size between letters for options: "s8kr20".
	sizeOnward := strings.TrimLeft(value, "s")
	size := sizeOnward[:span([]byte(sizeOnward), isDigit)]
	switch {
	case tag == "gm" && value != "2" && value != "othello" && value != "reversi", tag == "ty" && strings.Contains(value, "a"):
		return ErrOtherGame.With("Mark", strings.ToUpper(tag)+"["+excerpt(value)+"]")
	case tag == "sz" && value != "8" && value != "8:8":
		return wrongSize(value)
	case (tag == "ty" || tag == "bo") && size != "" && size != "8":
		return wrongSize(size)
	case tag == "bo" && withoutSpaces(value) != standardBoard,
		tag == "pl" && value == "w" && p.game.count == 0,
		tag == "ae" && p.game.count > 0:
		return ErrSetUp
	}
	return nil
}

var standardBoard = withoutSpaces(strings.ToLower(ggfBoard))

func withoutSpaces(text string) string { return strings.Join(strings.Fields(text), "") }

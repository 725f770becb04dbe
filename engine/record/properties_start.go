package record

import (
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
)

func (p *properties) putDown(side engine.Side, value []byte) {
	if square, ok := parsePoint(value); ok && p.game.count == 0 {
		p.setUp[side] |= 1 << square
	} else {
		p.game.refuse(ErrSetUp)
	}
}

// applySetUp begins the game from the discs put down, once it is known who opens.
func (p *properties) applySetUp(opener engine.Side) {
	if p.setUp != [2]uint64{} {
		p.game.setUp(findStart(func(s *start) bool { return s.discs == p.setUp && s.position.Turn() == opener }))
		p.setUp = [2]uint64{}
	} else if p.game.count == 0 && p.opener == reversi.White && p.game.start == standard {
		p.game.refuse(ErrSetUp)
	}
}

// setRules takes a tag that may make the game one that cannot be represented.
func (p *properties) setRules(tag, value string) {
	// A GGF type is a size between letters for options: "s8kr20".
	sizeOnward := strings.TrimLeft(value, "s")
	size := sizeOnward[:span([]byte(sizeOnward), isDigit)]
	switch {
	case tag == "gm" && value != "2" && value != "othello" && value != "reversi", tag == "ty" && strings.Contains(value, "a"):
		p.game.refuse(ErrOtherGame.With("Mark", strings.ToUpper(tag)+"["+excerpt(value)+"]"))
	case tag == "sz" && value != "8" && value != "8:8":
		p.game.refuse(wrongSize(value))
	case (tag == "ty" || tag == "bo") && size != "" && size != "8":
		p.game.refuse(wrongSize(size))
	case tag == "bo":
		p.game.setUp(startsByBoard[squeezed(value)])
	case tag == "pl" && value == "w" && p.game.count == 0:
		p.opener = reversi.White
	case tag == "ae" && p.game.count > 0:
		p.game.refuse(ErrSetUp)
	}
}

var startsByBoard = func() map[string]*start {
	byBoard := map[string]*start{}
	for _, s := range starts {
		byBoard[squeezed(s.ggf)] = s
	}
	return byBoard
}()

func squeezed(board string) string { return strings.ToLower(strings.Join(strings.Fields(board), "")) }

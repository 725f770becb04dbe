package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/static"
)

// BoardStyles is the stylesheets for boards of these games. A game with no look of its own gets a plain grid.
func BoardStyles(games ...*engine.Rules) []string {
	styles := []string{"css/board.css"}
	for _, rules := range games {
		if look := "css/games/" + rules.Name + ".css"; static.Has(look) {
			styles = append(styles, look)
		}
	}
	return styles
}

type square struct {
	name string
	// mark is "" on an empty square.
	mark string
	// side is not valid on an empty square.
	side engine.Side
	last bool
	// flag is one more attribute to set, if any.
	flag string
}

func rowsOf(rules *engine.Rules, position protocol.Position) [][]square {
	last := strings.TrimRight(position.Sheet, " "+engine.Pass)
	last = last[strings.LastIndex(last, " ")+1:]
	var squares []square
	for index, mark := range strings.Split(position.Board, "") {
		name, side := rules.SquareName(index), engine.Side(slices.Index(rules.Marks[:], mark))
		squares = append(squares, square{name: name, mark: strings.Trim(mark, "."), side: side, last: name == last})
	}
	return slices.Collect(slices.Chunk(squares, rules.Width))
}

// attributes are what the stylesheets draw a piece from. The board's script keeps them current.
func (s square) attributes() templ.Attributes {
	attributes := templ.Attributes{"data-last": s.last}
	if s.flag != "" {
		attributes[s.flag] = true
	}
	if s.mark != "" {
		attributes["data-mark"] = s.mark
	}
	if s.side.Valid() {
		attributes["data-side"] = strconv.Itoa(int(s.side))
	}
	return attributes
}

func (s square) label(page Page, rules *engine.Rules) string {
	content := s.mark
	switch {
	case s.side.Valid():
		content = page.SideName(rules, s.side)
	case s.mark == "":
		content = page.T("board.empty")
	}
	return s.name + ", " + content
}

package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/banmen/banmen/engine"
)

// Colours from the fixed part of the palette, so that no theme can make the two sides alike.
const (
	felt     = "48;5;28;"
	lastFelt = "48;5;64;"
	faint    = "38;5;22"
	inviting = "38;5;226"
)

var (
	discColours = [2]string{"38;5;16", "1;38;5;231"}
	markColours = [2]string{bold + ";" + cyan, bold + ";" + red}
)

func (t table) showBoard(history engine.History, legal []string) {
	game := history.Game()
	squares := game.Board()
	owner := func(square int) engine.Side {
		return engine.Side(slices.Index(t.rules.Marks[:], squares[square:square+1]))
	}
	if t.look.boxed {
		t.showBoxes(func(square int) string {
			if side := owner(square); side.Valid() {
				return t.paint(markColours[side], t.piece(side))
			}
			return " "
		})
		return
	}
	t.showLabelled(3, func(square int) string {
		name, ground := t.rules.SquareName(square), felt
		if strings.HasSuffix(history.Transcript(), name) {
			ground = lastFelt
		}
		switch side := owner(square); {
		case side.Valid():
			return t.paint(ground+discColours[side], " "+t.piece(side)+" ")
		case slices.Contains(legal, name):
			return t.paint(ground+inviting, " * ")
		}
		return t.paint(ground+faint, " . ")
	})
	if counter, ok := game.(engine.Counter); ok {
		counts := counter.Counts()
		t.println(t.bySide(func(side engine.Side) string {
			return fmt.Sprintf("%s %s: %d", t.piece(side), t.sideName(side), counts[side])
		}))
	}
}

func (t table) bySide(describe func(engine.Side) string) string {
	return describe(engine.First) + "   " + describe(engine.Second)
}

// across joins what belongs in each column.
func (t table) across(cell func(column int) string) string {
	var line strings.Builder
	for column := range t.rules.Width {
		line.WriteString(cell(column))
	}
	return line.String()
}

func (t table) showBoxes(cell func(square int) string) {
	rule := strings.Repeat("+-", t.rules.Width) + "+"
	t.println(rule)
	for row := range t.rules.Height {
		t.println("|" + t.across(func(column int) string { return cell(row*t.rules.Width+column) + "|" }))
		t.println(rule)
	}
}

// showLabelled has letters above the columns and, where entries use them, numbers below.
func (t table) showLabelled(cellWidth int, cell func(square int) string) {
	labels := func(first rune) {
		t.println("  " + t.across(func(column int) string { return fmt.Sprintf("%*c", cellWidth, first+rune(column)) }))
	}
	labels('a')
	for row := range t.rules.Height {
		label := fmt.Sprintf("%2d ", row+1)
		cells := t.across(func(column int) string {
			// Japanese terminals may draw a disc two columns wide, so each cell says where it belongs.
			return t.toColumn(len(label)+column*cellWidth) + cell(row*t.rules.Width+column)
		})
		t.println(label + strings.TrimRight(cells, " "))
	}
	if t.look.order != noPairs {
		labels('1')
	}
}

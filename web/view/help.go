package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
)

// lesson is one step of "How to play". It comes from the messages game.NAME.lessonN.title, .text and .positions,
// with N counting from 1.
type lesson struct {
	title, text string
	positions   []protocol.Position
}

// lessonsOf gives a game without any the little that holds for every game.
func lessonsOf(page Page, rules *engine.Rules) (lessons []lesson) {
	for {
		id := fmt.Sprintf("game.%s.lesson%d", rules.Name, len(lessons)+1)
		if !page.Has(id + ".title") {
			break
		}
		next := lesson{title: page.T(id + ".title"), text: page.T(id + ".text")}
		for transcript := range strings.SplitSeq(page.textOr(id+".positions", ""), ",") {
			next.positions = append(next.positions, positionAfter(rules, transcript))
		}
		lessons = append(lessons, next)
	}
	if lessons == nil {
		first := page.SideName(rules, rules.Start.Turn())
		return []lesson{{page.T("help.plain_title"), page.T("help.plain_text", "Side", first), []protocol.Position{positionAfter(rules, "")}}}
	}
	return lessons
}

// diagram is a position's squares, with those that decided the game singled out, and on request the legal ones.
func diagram(rules *engine.Rules, position protocol.Position, withLegal bool) [][]square {
	rows := rowsOf(rules, position)
	for _, row := range rows {
		for i, square := range row {
			if withLegal && slices.Contains(position.Legal, square.name) {
				row[i].flag = "data-legal"
			}
			if position.Result != nil && slices.Contains(position.Result.Squares, square.name) {
				row[i].flag = "data-marked"
			}
		}
	}
	return rows
}

// diagramLabel lists each side's squares, for those who cannot see the picture.
func diagramLabel(page Page, rules *engine.Rules, position protocol.Position) string {
	var squares [2][]string
	for _, square := range slices.Concat(rowsOf(rules, position)...) {
		if square.side.Valid() {
			squares[square.side] = append(squares[square.side], square.name)
		}
	}
	sentences := []string{page.T("site.board", "Game", page.GameName(rules))}
	for _, side := range engine.Sides {
		if squares[side] != nil {
			sentences = append(sentences, page.SideName(rules, side)+": "+strings.Join(squares[side], " "))
		}
	}
	return strings.Join(sentences, ". ")
}

package view

import (
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
)

// Replay is a game's own page.
type Replay struct {
	Game
	// Opening counts the first moves that were given, not played.
	Opening int
	// Public lets search engines list it.
	Public bool
	// Link is the page's best address for someone else.
	Link    string
	Formats []engine.RecordFormat
}

func (r Replay) head(page Page) Head {
	rules := r.History.Rules()
	head := Head{
		Title:       r.title(page),
		Description: page.GameName(rules) + " · " + r.summary(page),
		Unlisted:    !r.Public,
		Styles:      append(BoardStyles(rules), "css/replay.css"),
		Scripts:     []string{"js/replay.js"},
		Texts:       []string{"board.", "moves.", "play.copied", "site.offline", "study.", "table.passed"},
		Class:       "replay",
	}
	if rules.Computer != nil {
		head.Scripts = append(head.Scripts, "js/analysis.js")
	}
	return head
}

func (r Replay) summary(page Page) string {
	return strings.TrimSuffix(r.outcome(page)+" · "+r.how(page, engine.First), " · ")
}

// start is what the scripts need.
func (r Replay) start(page Page) map[string]any {
	return map[string]any{"played": protocol.PositionsOf(r.History).Positions, "opening": r.Opening, "link": r.Link, "ending": r.summary(page)}
}

// learners are the sides whose mistakes are offered as puzzles: the viewer's own, or else both.
func (r Replay) learners() []engine.Side {
	if side := r.viewerSide(); side != nil {
		return []engine.Side{*side}
	}
	return engine.Sides[:]
}

// sparringLevel is the level that this game was played against, or else one in the middle.
func (r Replay) sparringLevel() int {
	if level := max(r.Players[0].Computer, r.Players[1].Computer); level > 0 {
		return level
	}
	return r.History.Rules().Computer.Levels()/2 + 1
}

package view

import (
	"cmp"
	"fmt"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
)

// Game is a game to look back on: one that was played here, or an imported record.
type Game struct {
	engine.Record
	// Path is its replay page's.
	Path string
	// Players are zero in an imported game.
	Players [2]protocol.Player
	// Viewer is the id of whoever is looking.
	Viewer string
}

// DateOf is a record's day or year, or "" if it has neither.
func DateOf(record engine.Record) string {
	switch {
	case record.Date.IsZero():
		return ""
	case record.YearOnly:
		return record.Date.Format("2006")
	}
	return record.Date.Format(time.DateOnly)
}

func (g Game) playedHere() bool { return g.Players[0].ID != "" }
func (g Game) oneDevice() bool  { return g.playedHere() && g.Players[0].ID == g.Players[1].ID }

// viewerSide is nil unless the viewer played exactly one side.
func (g Game) viewerSide() *engine.Side {
	for _, side := range engine.Sides {
		if g.playedHere() && !g.oneDevice() && g.Players[side].ID == g.Viewer {
			return &side
		}
	}
	return nil
}

func (g Game) name(page Page, side engine.Side) string {
	if g.oneDevice() {
		return page.SideName(g.History.Rules(), side)
	}
	return cmp.Or(page.PlayerName(g.Players[side]), g.Names[side], page.SideName(g.History.Rules(), side))
}

func (g Game) title(page Page) string {
	return page.T("replay.versus", "First", g.name(page, engine.First), "Second", g.name(page, engine.Second))
}

// outcome says who won.
func (g Game) outcome(page Page) string {
	switch ending := g.Result(); {
	case ending == nil:
		return page.T("replay.unfinished")
	case ending.Reason == engine.EndedByAbort:
		return page.T("table.aborted")
	case ending.Winner == nil:
		return page.T("replay.draw")
	default:
		return page.T("replay.wins", "Side", page.SideName(g.History.Rules(), *ending.Winner))
	}
}

// how says why a game ended, or its score with one side's first.
func (g Game) how(page Page, first engine.Side) string {
	ending := g.Result()
	if ending == nil {
		return ""
	}
	if id := "replay.by_" + ending.Reason; page.Has(id) {
		return page.T(id)
	}
	if ending.Score != nil {
		return fmt.Sprintf("%d–%d", ending.Score[first], ending.Score[first.Other()])
	}
	return ""
}

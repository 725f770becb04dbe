package view

import (
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// mostRoomsShown is how many games in progress stand above the new game. The rest fold away.
const mostRoomsShown = 3

// Home is the first page.
type Home struct {
	Games  engine.Catalog
	Viewer protocol.Player
	// Rooms are the viewer's games in progress, in the order to show.
	Rooms []Table
	// Events are the viewer's, the most recently active first.
	Events  []protocol.EventListing
	NewGame NewGame
	Refusal Refusal
}

func (h Home) head() Head {
	return Head{
		Styles:  append(BoardStyles(h.Games...), "css/home.css"),
		Scripts: []string{"js/home.js"},
		Texts:   []string{"lobby.", "player.", "seek.", "site.offline", "table.bot", "table.free_seat"},
	}
}

func (t Table) awaitsViewer() bool {
	return t.Snapshot.Status == room.Playing && (t.Seat.Both || t.Seat.Side != nil && *t.Seat.Side == t.Snapshot.Turn)
}

// opponentName is who the viewer plays.
func (t Table) opponentName(page Page) string {
	if t.Seat.Both || t.Seat.Side == nil {
		return page.T("home.one_device")
	}
	return t.playerName(page, t.Seat.Side.Other())
}

func (t Table) standing(page Page) string {
	switch {
	case t.Snapshot.Status == room.Waiting:
		return page.T("table.waiting")
	case t.awaitsViewer():
		return page.T("table.your_turn")
	}
	return page.T("home.their_turn")
}

package view

import (
	"net/url"
	"slices"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
)

// Results are how a game can end for one of its players.
var Results = []string{"won", "drawn", "lost"}

// mostRivalsShown is how many head-to-head scores show before the rest fold away.
const mostRivalsShown = 5

// MyGames is a page of the viewer's finished games.
type MyGames struct {
	Catalog engine.Catalog
	// Game, Opponent and Result are the filter.
	Game, Opponent, Result string
	Games                  []Game
	// Next is the id that the following page starts after, if there is one.
	Next   string
	Rivals []Rival
}

// Rival is the viewer's score against one opponent.
type Rival struct {
	Opponent         protocol.Player
	Won, Drawn, Lost int
}

func (m MyGames) filtered() bool { return m.Game+m.Opponent+m.Result != "" }

// address is a path with this filter, and further pairs of name and value that add to it or replace its own.
func (m MyGames) address(page Page, path string, pairs ...string) string {
	query := url.Values{}
	for pair := range slices.Chunk(append([]string{"game", m.Game, "opponent", m.Opponent, "result", m.Result}, pairs...), 2) {
		if query.Set(pair[0], pair[1]); pair[1] == "" {
			query.Del(pair[0])
		}
	}
	return page.URL((&url.URL{Path: path, RawQuery: query.Encode()}).String())
}

// rivalsShown is the most played opponents, or the one that the filter picks.
func (m MyGames) rivalsShown() (shown, folded []Rival) {
	if i := slices.IndexFunc(m.Rivals, func(r Rival) bool { return r.Opponent.ID == m.Opponent }); i >= 0 {
		return m.Rivals[i : i+1], nil
	}
	count := min(len(m.Rivals), mostRivalsShown)
	return m.Rivals[:count], m.Rivals[count:]
}

// viewerResult is one of Results, or "" for a game on one device.
func (g Game) viewerResult() string {
	side, winner := g.viewerSide(), g.Result().Winner
	switch {
	case side == nil:
		return ""
	case winner == nil:
		return "drawn"
	case *winner == *side:
		return "won"
	}
	return "lost"
}

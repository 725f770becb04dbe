package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/webtest"
)

// race is a game that the pages have never heard of: the first to place a piece on the last square wins.
type race string

var raceGrid = engine.NewGrid(4, 11)

func (r race) Board() string     { return string(r) }
func (r race) Turn() engine.Side { return engine.Side(strings.Count(string(r), ".") % 2) }

func (r race) Legal() (moves []string) {
	for square, mark := range r {
		if mark == '.' && r.Outcome() == nil {
			moves = append(moves, raceGrid.SquareName(square))
		}
	}
	return moves
}

func (r race) Play(move string) (engine.Game, error) {
	square, err := raceGrid.Square(move)
	return r[:square] + race("PQ"[r.Turn()]) + r[square+1:], err
}

func (r race) Outcome() *engine.Outcome {
	if strings.HasSuffix(string(r), ".") {
		return nil
	}
	return &engine.Outcome{Winner: new(r.Turn().Other())}
}

func TestAGameWithNoLookOfItsOwnIsPlayedOnAPlainGrid(t *testing.T) {
	t.Parallel()
	requireChromium(t)
	site := webtest.Start(t, func(site *webtest.Site) {
		site.Hub.Games = engine.Catalog{{
			Name: "race", Grid: raceGrid, Marks: [2]string{"P", "Q"}, Start: race(strings.Repeat(".", 44)), Split: engine.SplitSquares,
		}}
	})
	tab := NewTab(t, Device{})
	tab.OpenRoom(Insecure(site.URL), protocol.NewRoom{Game: "race", Both: true})
	tab.WaitText("h1", "race")
	tab.Move("b2")
	tab.WaitFor(`getComputedStyle(document.querySelector("[data-last]"), "::before").content === '"P"'`)
	tab.WaitText("#headline", "Q to move")
	tab.checkFit("room-plain-grid")

	tab.tabTo(Square("a1"))
	tab.Press("d11" + kb.Enter)
	tab.WaitText("#headline", "Q wins")
}

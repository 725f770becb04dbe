package browsertest

import (
	"encoding/base64"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/hub/protocol"
)

func TestAReplayStepsBranchesLinksAndStartsARoom(t *testing.T) {
	t.Parallel()
	site, tab := StartSiteUnder(t, "/club"), NewTab(t, Device{})
	file := filepath.Join(t.TempDir(), "game.sgf")
	if err := os.WriteFile(file, []byte("(;GM[2]PB[Aki]PW[Ben];B[f5];W[d6];B[c3];W[d3])"), 0o600); err != nil {
		t.Fatal(err)
	}
	tab.Go(site.URL + "/import")
	tab.Do(chromedp.SetUploadFiles("[type=file]", []string{file}))
	tab.Click("#import button")
	tab.WaitText(".seat .name", "Aki")
	tab.Click("[data-step=first]")
	tab.Press(kb.ArrowRight)
	tab.WaitText("#headline", "1. Black f5")

	tab.Click(Square("a1"))
	tab.WaitText("#notice", "a1 cannot be played")
	tab.Move("f6")
	tab.Move("e6")
	tab.WaitText("#detail", "Not played in the game")
	tab.Click("#sharing summary")
	tab.Click("[data-copy=transcript]")
	tab.WaitText("[data-copy=transcript]", "Copied")
	if copied := tab.Text("#transcript"); copied != "f5f6e6" {
		t.Errorf("the transcript is %s", copied)
	}
	link := tab.Text("#position-link")
	tab.Click("#back")
	tab.WaitMove("f5")
	tab.Press(kb.End)
	tab.WaitMove("d3")

	tab.Go("about:blank")
	tab.Go(link)
	tab.WaitMove("e6")
	tab.Click("#play-from")
	tab.Click(radio("with", "device"))
	tab.Click("#start")
	tab.WaitShown(".room[data-link=open]")
	tab.Move("f4")
}

func TestTheSavedPictureShowsThePosition(t *testing.T) {
	t.Parallel()
	site, tab := StartSite(t), NewTab(t, Device{Screen: Phone, Dark: true})
	tab.Go(site.URL + "/replay?game=reversi&moves=f5d6")
	tab.Eval[chromedp.Void](`HTMLAnchorElement.prototype.click = function () { window.saved = this }`)
	tab.Tap("#sharing summary")
	tab.Tap("#picture")
	tab.WaitFor(`window.saved?.download === "reversi-2.png"`)
	picture, err := png.Decode(base64.NewDecoder(base64.StdEncoding, strings.NewReader(tab.Eval[string](`saved.href.split(",")[1]`))))
	if err != nil {
		t.Fatal(err)
	}
	shade := func(column, row int) string {
		size := picture.Bounds().Dx()
		middle := func(line int) int { return size/24 + (2*line+1)*size*11/12/16 }
		switch r, g, _, _ := picture.At(middle(column), middle(row)).RGBA(); {
		case r > 0xc000:
			return "white"
		case g > 2*r:
			return "felt"
		}
		return "black"
	}
	if got := shade(0, 0) + " " + shade(3, 4) + " " + shade(5, 4); got != "felt white black" {
		t.Errorf("a1, d5 and f5 are %s", got)
	}
}

func TestALostGameIsReviewedTriedAgainAndPlayedOut(t *testing.T) {
	t.Parallel()
	site, tab := StartSite(t), NewTab(t, Device{})
	tab.OpenRoom(site.URL, protocol.NewRoom{Game: "tictactoe", Both: true, Side: new(engine.First)})
	// X holds the draw at first, but leaves the diagonal open with b1.
	Alternate(tab, tab, "b2a1c1b1a3")
	tab.Click("#review")
	tab.WaitText("#turning-point", "4. b1")
	tab.Click("#turning-point")
	tab.WaitText("#headline", "4. X b1 · Blunder")
	tab.WaitText("#advantage", "O wins with best play")
	tab.WaitShown(Square("a3") + "[data-marked]")
	tab.Click("#show-line")
	tab.WaitMove("a3")
	tab.Click("#back")

	tab.Click("#values")
	tab.WaitShown(Square("a3") + "[data-value=Draw][data-best][aria-label$=Draw]")
	tab.WaitShown(Square("c3") + "[data-value=Loss]")

	tab.Click("[data-learner='1']")
	tab.WaitText("#headline", "Find a better move (1/1)")
	if tab.Count("[data-value], [data-marked]") > 0 {
		t.Error("the puzzle gives its answer away")
	}
	tab.Click(Square("c3"))
	tab.WaitText("#detail", "There is better than c3")
	tab.Move("a3")
	tab.WaitText("#headline", "Well found")
	tab.Click("#play-out button")
	tab.WaitText("#headline", "Your turn")
	tab.WaitText(".seats", "Computer")
	if marks := tab.Count(".board [data-mark]"); marks != 5 {
		t.Errorf("the game goes on with %d marks", marks)
	}
}

func TestAReversiReviewGraphsEveryMoveAndMarksEstimates(t *testing.T) {
	t.Parallel()
	site, tab := StartSite(t), NewTab(t, Device{})
	tab.Go(site.URL + "/import")
	tab.Fill("textarea", enginetest.ShortestReversi)
	tab.Click("#import button")
	tab.Click("#review")
	tab.WaitShown("#findings[data-review=done]")
	if segments := tab.Eval[int](`[...document.querySelectorAll("path.exact, path.estimate")].map(path => path.getAttribute("d")).join("").split("L").length - 1`); segments != 9 {
		t.Errorf("the graph has %d moves", segments)
	}
	tab.WaitShown(".moves [data-grade=blunder]")

	tab.Click("#scrub")
	tab.Press(kb.Home + kb.ArrowRight)
	tab.WaitMove("e6")
	tab.Click("#values")
	tab.WaitFor(`document.querySelectorAll("[data-legal][data-estimate][aria-label*=about]").length === 3`)
}

func TestAHintPointsAtTheWinningMoveUntilItIsPlayed(t *testing.T) {
	t.Parallel()
	site, tab := StartSite(t), NewTab(t, Device{})
	tab.OpenRoom(site.URL, protocol.NewRoom{Game: "tictactoe", Computer: new(1), Side: new(engine.First), Moves: "b2a1c1b1"})
	if tab.Eval[bool](`performance.getEntries().some(entry => entry.name.endsWith("hint.js"))`) {
		t.Error("the hint loaded before anyone asked")
	}
	tab.Click("#hint")
	tab.WaitText("#notice", "Hint: try a3")
	tab.WaitShown(Square("a3") + "[data-marked]")
	tab.Move("a3")
	tab.WaitGone("[data-marked]")
	tab.WaitGone("#hint")
}

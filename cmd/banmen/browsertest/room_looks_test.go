package browsertest

import (
	"fmt"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

func timedRoom(game string) protocol.NewRoom {
	return protocol.NewRoom{Game: game, Side: new(engine.First), Clock: &room.TimeControl{Initial: 1800, Increment: 3}}
}

func TestTheRoomMeetsWCAGInEachThemeAndLanguage(t *testing.T) {
	t.Parallel()
	for name, device := range looks() {
		t.Run(name, func(t *testing.T) {
			site, tab, opponent := StartSite(t), NewTab(t, device), NewTab(t, Device{})
			game, moves := "reversi", quickReversi
			if device.Dark {
				game, moves = "tictactoe", quickTicTacToe
			}
			links := tab.OpenRoom(site.URL, timedRoom(game))
			tab.CheckAccessible("room-waiting-" + name)

			opponent.TakeSeat(links.URL)
			Alternate(tab, opponent, moves[:8])
			opponent.Click("[data-phrase=hello]")
			opponent.Click("#draw")
			tab.WaitShown("#yes[aria-disabled=false]")
			tab.CheckAccessible("room-playing-" + name)

			Alternate(tab, opponent, moves[8:])
			tab.CheckAccessible("room-over-" + name)
			tab.Click(".about [data-options]")
			tab.WaitShown("#options")
			tab.CheckAccessible("room-options-" + name)
			tab.Press(kb.Escape)

			tab.Enter(links.WatchURL)
			tab.CheckAccessible("watch-" + name)
			tab.Enter(links.WatchURL + "/embed")
			tab.CheckAccessible("embed-" + name)
			tab.ExpectErrors("status of 404")
			tab.Go(site.URL + "/r/nowhere")
			tab.CheckAccessible("not-found-" + name)
		})
	}
}

func (tab *Tab) checkFit(name string) {
	tab.t.Helper()
	tab.Screenshot(name)
	outside := tab.Eval[[]string](`[".board", ".status", ".seat", ".seat + .seat"].filter(selector => {
		const {top, left, bottom, right} = document.querySelector(selector).getBoundingClientRect();
		return top + scrollY < 0 || left < 0 || bottom + scrollY > visualViewport.height || right > visualViewport.width;
	})`)
	if len(outside) > 0 {
		tab.t.Errorf("%s: %v cannot be seen without scrolling", name, outside)
	}
}

func TestTheBoardAndTheTurnFitEveryScreen(t *testing.T) {
	t.Parallel()
	p := newPair(t, timedRoom("reversi"))
	for name, address := range map[string]string{"room": p.room.URL, "embed": p.room.WatchURL + "/embed"} {
		p.first.Enter(address)
		// A phone's own bars take some of its height, and the last is the size that the embed code asks for.
		for _, screen := range []Screen{Phone, {360, 540, true}, Landscape, {568, 320, true}, Tablet, Desktop, {1366, 625, false}, {1920, 1080, false}, {400, 560, false}} {
			p.first.Become(Device{Screen: screen})
			p.first.WaitFor(fmt.Sprintf("innerWidth === %d && innerHeight === %d", screen.Width, screen.Height))
			p.first.checkFit(fmt.Sprintf("fit-%s-%dx%d", name, screen.Width, screen.Height))
		}
	}
}

func TestTheRoomWeighsAtMost28000Bytes(t *testing.T) {
	t.Parallel()
	site, tab, opponent := StartSite(t), NewTab(t, Device{}), NewTab(t, Device{})
	links := tab.OpenRoom(site.URL, timedRoom("reversi"))
	weigh := func(status string) {
		for _, language := range []string{"en", "ja"} {
			tab.Enter(links.URL + "?lang=" + language)
			sizes := tab.Eval[[]int](`performance.getEntries()
				.filter(entry => entry.entryType === "navigation" || /\.(js|css)$/.test(entry.name)).map(entry => entry.encodedBodySize)`)
			weight := 0
			for _, size := range sizes {
				if weight += size; size == 0 {
					t.Error("a file's size is unknown")
				}
			}
			if t.Logf("%s, %s: %d bytes in %d files", status, language, weight, len(sizes)); weight > 28000 {
				t.Error("that is too heavy")
			}
		}
	}
	weigh("waiting")
	opponent.TakeSeat(links.URL)
	Alternate(tab, opponent, beforePass)
	weigh("playing")
}

func TestDiscsTurnInAWaveAndStayDistinctInForcedColours(t *testing.T) {
	t.Parallel()
	site, tab := StartSite(t), NewTab(t, Device{Motion: true})
	tab.OpenRoom(site.URL, protocol.NewRoom{Game: "reversi", Both: true, Moves: beforePass[:12]})
	tab.Eval[chromedp.Void](`window.delays = {}; addEventListener("transitionrun", ({target, propertyName}) => {
		if (propertyName === "rotate") delays[target.dataset.square] = parseFloat(getComputedStyle(target, "::before").transitionDelay);
	})`)
	tab.Move("a1")
	tab.WaitFor("delays.b2 < delays.c3")

	tab.Call(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "forced-colors", Value: "active"}, {Name: "prefers-reduced-motion", Value: "reduce"},
	}})
	tab.WaitFor(`new Set([0, 1].map(side => getComputedStyle(document.querySelector(".board [data-side='" + side + "']"), "::before").backgroundColor)).size === 2`)
	tab.WaitFor(`getComputedStyle(document.querySelector("[data-turned]"), "::before").transitionDuration === "0s"`)
	tab.Screenshot("room-forced-colours")
}

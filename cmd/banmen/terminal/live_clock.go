package terminal

import (
	"fmt"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// ask shows the clocks, and under them the prompt. Between turns that is a bare one, for commands and chat.
func (g *liveGame) ask() {
	if g.shownClock = g.clocks(); g.shownClock != "" {
		g.println(g.shownClock)
	}
	if g.ownTurn() && !g.offline {
		g.askMove(g.history.Game().Turn())
	} else if g.typed {
		g.prompt("> ")
	}
	g.asked = true
}

// clocks is empty unless a timed game is on.
func (g *liveGame) clocks() string {
	if g.now.Clock == nil || g.now.Status != room.Playing {
		return ""
	}
	return g.text("clock") + " " + g.bySide(func(side engine.Side) string {
		left := g.now.Clock[side]
		if paused := g.now.Event != nil && g.now.Event.Paused; g.now.Underway && !paused && side == g.history.Game().Turn() {
			left -= room.Millis(time.Since(g.nowAt).Milliseconds())
		}
		return g.sideName(side) + " " + clockText(left)
	})
}

// tickClock rewrites the line above the prompt, and leaves the cursor and whatever is half typed where they are.
func (g *liveGame) tickClock() {
	if !g.redraws || !g.prompting || g.shownClock == "" {
		return
	}
	if clocks := g.clocks(); clocks != g.shownClock {
		g.shownClock = clocks
		fmt.Fprint(g.out, "\x1b7\x1b[A\r", clocks, "\x1b[K\x1b8")
	}
}

// clockText rounds up, so that 0:00 means that the time is gone.
func clockText(left room.Millis) string {
	seconds := (max(left, 0) + room.Second - 1) / room.Second
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub/protocol"
)

const (
	// Black takes every disc in nine moves.
	quickReversi = "e6f4e3f6g5d6e7f5c5"
	// After these, black must pass.
	beforePass     = "d3c3b3b2f5a3a1c1"
	quickTicTacToe = "b2a1c1b1a3"
)

// pair is two people at a game that has just begun.
type pair struct {
	*Site
	room          protocol.RoomLinks
	first, second *Tab
}

func newPair(t *testing.T, settings protocol.NewRoom) pair {
	t.Helper()
	p := pair{Site: StartSite(t), first: NewTab(t, Device{}), second: NewTab(t, Device{})}
	settings.Side = new(engine.First)
	p.room = p.first.OpenRoom(p.URL, settings)
	p.second.TakeSeat(p.room.URL)
	p.first.WaitText("#headline", "Your turn")
	return p
}

func boardAfter(t *testing.T, rules *engine.Rules, transcript string) string {
	t.Helper()
	history, err := rules.Replay(transcript)
	if err != nil {
		t.Fatal(err)
	}
	return history.Game().Board()
}

func TestTwoPlayAndOneWatchesThroughAReloadAndAKilledServer(t *testing.T) {
	t.Parallel()
	for _, game := range []struct {
		rules               *engine.Rules
		moves, winner, show string
	}{
		{reversi.Rules(), quickReversi, "Black wins", `document.querySelector("#detail").textContent === "64 – 0, counting the empty squares"`},
		{tictactoe.Rules(), quickTicTacToe, "O wins", `document.querySelector(".strike path").getTotalLength() > 3`},
	} {
		t.Run(game.rules.Name, func(t *testing.T) {
			p := newPair(t, protocol.NewRoom{Game: game.rules.Name})
			spectator := NewTab(t, Device{Screen: Phone})
			spectator.Enter(p.room.URL)
			everyone := []*Tab{p.first, p.second, spectator}
			if spectator.Eval[bool]("isSecureContext") {
				t.Fatal("the origin is a secure context, unlike an address on a LAN")
			}
			p.first.WaitText("#audience", "1 watching")

			Alternate(p.first, p.second, game.moves[:4])
			for _, tab := range everyone {
				tab.Reload()
				tab.WaitLive()
				tab.WaitBoard(boardAfter(t, game.rules, game.moves[:4]))
			}
			Alternate(p.first, p.second, game.moves[4:8])

			p.Kill()
			for _, tab := range everyone {
				tab.ExpectErrors(SocketFailure)
				tab.WaitText("#link", "Reconnecting")
			}
			p.Restart()
			Alternate(p.first, p.second, game.moves[8:])

			for index, headline := range []string{"You won", "You lost", game.winner} {
				everyone[index].WaitText("#headline", headline)
				everyone[index].WaitBoard(boardAfter(t, game.rules, game.moves))
				everyone[index].WaitFor(game.show)
				everyone[index].WaitShown("#replay[href^='/g/']")
			}
			p.first.Click("#rematch")
			p.second.WaitText("#question", "rematch")
			p.second.Click("#yes")
			p.second.WaitText("#headline", "Your turn")
			spectator.WaitText("#audience", "Game 2 · 0–1")
		})
	}
}

func TestTheTableSaysWhatHappens(t *testing.T) {
	t.Parallel()
	p := newPair(t, protocol.NewRoom{Game: "reversi"})
	p.first.WaitFor(`document.title.includes("Your turn") && document.querySelector("[rel=icon]").href.endsWith("turn.svg")`)

	p.first.Click(Square("a1"))
	p.first.WaitText("#notice", "a1 flips no disc")
	p.second.Click(Square("d3"))
	p.second.WaitText("#notice", "not your turn")

	Alternate(p.first, p.second, beforePass)
	p.first.WaitText("#detail", "Black has no move and passes")
	p.first.WaitText("#spoken", "White played c1. 1 flipped. Black has no move and passes. White to move")
	p.first.WaitText(".moves li:last-child", "pass")
	p.first.WaitText(".seat .count", "8")
	p.first.WaitFor(`!document.title.includes("Your turn") && document.querySelector("[rel=icon]").href.endsWith("icon.svg")`)

	p.second.Go("about:blank")
	p.first.WaitText(".seat + .seat .note", "Away")
}

func TestAMoveMadeWhileTheNetworkIsCutWaitsAndThenLands(t *testing.T) {
	t.Parallel()
	site := StartSite(t)
	network := NewRelay(t, site.Addr)
	stranded, other := NewTab(t, Device{}), NewTab(t, Device{})
	stranded.ExpectErrors(SocketFailure)
	room := stranded.OpenRoom(network.URL, protocol.NewRoom{Game: "tictactoe", Side: new(engine.First)})
	other.TakeSeat(site.URL + "/r/" + room.ID)
	Alternate(stranded, other, "b2a1")
	stranded.WaitMove("a1")

	network.Cut()
	stranded.Click(Square("c1"))
	stranded.WaitShown(Square("c1") + "[data-pending]")
	stranded.Click(Square("c2"))
	stranded.WaitText("#link", "Reconnecting")
	stranded.WaitBoard("X.O.O....")
	other.WaitBoard("X...O....")

	network.Restore()
	Alternate(other, stranded, "b1a3")
	stranded.WaitText("#headline", "You won")
	stranded.WaitFor(`!document.querySelector("#link").textContent && !document.querySelector("#notice").textContent`)
}

func TestLookingBackKeepsTheLiveGame(t *testing.T) {
	t.Parallel()
	p := newPair(t, protocol.NewRoom{Game: "tictactoe"})
	Alternate(p.first, p.second, "b2a1c1")
	p.first.Press(kb.ArrowLeft)
	p.first.WaitBoard("X...O....")
	p.first.Click("[data-step=first]")
	p.first.WaitBoard(".........")
	p.first.Click(".moves li button")
	p.first.WaitBoard("....O....")

	p.second.Move("b1")
	p.first.WaitText("#headline", "Your turn")
	p.first.WaitBoard("....O....")
	p.first.Click("#live")
	p.first.Move("a3")
	p.first.WaitText("#headline", "You won")
	p.first.Click("[data-step=previous]")
	p.first.WaitBoard("XXO.O....")
	p.first.WaitFor(`!document.querySelector(".strike [d]")`)
}

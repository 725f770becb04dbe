package browsertest

import (
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp/kb"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
)

// radio is the selector of one choice in a form.
func radio(field, value string) string { return "[name=" + field + "][value='" + value + "']" }

func TestARoomIsMadeFromTheHomePageAndFoundThereAgain(t *testing.T) {
	t.Parallel()
	site, tab, friend := StartSiteUnder(t, "/club"), NewTab(t, Device{Screen: Phone}), NewTab(t, Device{})
	tab.Enter(site.URL + "/")
	if !tab.Eval[bool](`document.querySelector("#start").getBoundingClientRect().bottom <= innerHeight`) {
		t.Error("a phone has to scroll to start a game")
	}
	tab.Fill("[name=name]", "Aki")
	tab.Tap(radio("game", "tictactoe"))
	tab.WaitText("#renamed", "saved")
	tab.Tap(radio("side", "0"))
	tab.Tap("#room-options summary")
	tab.Tap(radio("clock", "custom"))
	tab.Fill("[name=minutes]", "45")
	tab.Tap("#start")
	tab.WaitText(".about h1", "45+10")
	tab.Tap("#get-code")

	friend.Enter(site.URL + "/")
	friend.Fill("[name=code]", tab.Text("#code b")+kb.Enter)
	friend.WaitText(".seat .name", "Aki")
	friend.WaitLive()
	friend.Click("#sit")
	tab.Move("b2")

	friend.Enter(site.URL + "/")
	friend.WaitText("#my-rooms .urgent", "Aki")
	friend.Click("#my-rooms a")
	friend.WaitMove("b2")
	tab.Enter(site.URL + "/")
	tab.WaitText("#chosen-options", "45+10")
}

func TestTheHomeFormWorksByKeyboardWithoutJavaScript(t *testing.T) {
	t.Parallel()
	site, tab := StartSite(t), NewTab(t, Device{})
	tab.Call(emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	tab.Go(site.URL)
	tab.Click(radio("game", "reversi"))
	// Tic-tac-toe, the computer, and the next level up, which must be among this game's own.
	tab.Press(kb.ArrowRight + kb.Tab + kb.ArrowRight + kb.Tab + kb.ArrowRight + kb.Enter)
	tab.WaitText(".table .seats", "level 3")
	tab.WaitShown(".board[data-game=tictactoe]")
}

func TestQuickPlayPairsTwoWhoWaitAndCanBeCancelled(t *testing.T) {
	t.Parallel()
	site, first, second := StartSite(t), NewTab(t, Device{}), NewTab(t, Device{})
	seek := func(tab *Tab) {
		tab.Enter(site.URL)
		tab.Click(radio("with", "anyone"))
		tab.Click("#start")
	}
	seek(first)
	first.WaitShown("[data-waiting] #seeking")
	first.Click("#cancel")
	first.WaitShown("#start")
	seek(second)
	second.WaitShown("[data-waiting] #seeking")

	// A seek outlives a restart of the server.
	for _, tab := range []*Tab{first, second} {
		tab.ExpectErrors(SocketFailure)
	}
	site.Kill()
	site.Restart()
	first.Click("#start")
	first.WaitShown("body[data-status=playing]")
	second.WaitShown("body[data-status=playing]")
	if first.URL() != second.URL() {
		t.Errorf("they went to %s and %s", first.URL(), second.URL())
	}
}

// fillLobby makes an open seat, a game in progress and a waiting bot.
func fillLobby(t *testing.T, site *Site) *clienttest.Table {
	server := site.Server.URL()
	clienttest.Register(t, server, "<i>Hana</i>").Open(protocol.NewRoom{Game: "tictactoe", Public: true, Clock: timedRoom("").Clock})
	clienttest.RegisterAs(t, server, protocol.NewPlayer{Name: "Greedy", Bot: true}).
		Connect(client.Lobby).Do(protocol.Request{Type: protocol.TypeHost, Game: "reversi"})
	table := clienttest.Seat(t, server, protocol.NewRoom{Game: "reversi", Public: true})
	table.Play("f5d6c3d3")
	return table
}

func TestTheLobbyIsLiveAndLeadsToSeatsGamesAndBots(t *testing.T) {
	t.Parallel()
	site, tab := StartSite(t), NewTab(t, Device{})
	tab.Enter(site.URL)
	tab.WaitShown("#lobby-empty")
	table := fillLobby(t, site)
	tab.WaitText("#open li", "<i>Hana</i>")
	tab.WaitText("#bots mark", "Bot")
	tab.WaitShown("#live [data-square=d3][data-last]")
	table.Play("c4")
	tab.WaitShown("#live [data-square=c4][data-last]")

	tab.Click("#live a")
	tab.WaitMove("c4")
	tab.Enter(site.URL)
	tab.Click("#open a")
	tab.WaitShown("#sit")
	tab.Enter(site.URL)
	tab.Click("#bots button")
	tab.WaitText(".table .seats", "Greedy")
}

func TestAPhoneContinuesInTheSameSeatAndSignsOut(t *testing.T) {
	t.Parallel()
	site, laptop, phone := StartSiteUnder(t, "/club"), NewTab(t, Device{}), NewTab(t, Device{Screen: Phone})
	laptop.OpenRoom(site.URL, protocol.NewRoom{Game: "tictactoe", Both: true})
	laptop.Click(".about [data-options]")
	laptop.Click("#options [href*=devices]")
	laptop.Click("#make-link")
	laptop.Click("[data-copy]")
	laptop.WaitText("[data-copy]", "Copied")

	phone.Go(laptop.Text("#device-link"))
	phone.Tap("#confirm")
	phone.WaitLive()
	phone.Move("b2")
	phone.Go(site.URL + "/devices")
	phone.Tap("#leaving summary")
	phone.Tap("#sign-out")
	phone.WaitShown("#new-game")
	phone.WaitGone("#my-rooms")
}

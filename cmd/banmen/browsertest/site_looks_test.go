package browsertest

import (
	"testing"

	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

func TestThePagesAroundTheRoomMeetWCAGInEachThemeAndLanguage(t *testing.T) {
	t.Parallel()
	site := StartSite(t)
	table := fillLobby(t, site)
	finished := clienttest.Seat(t, site.Server.URL(), protocol.NewRoom{Game: "reversi"})
	// The pages are seen as the loser of one game, who has another to move in.
	viewer := finished.Players[1]
	replay := "/g/" + finished.Play(enginetest.ShortestReversi).Replay
	table.Players[0].Join(viewer.Open(protocol.NewRoom{Game: "tictactoe", Moves: "b2a1"}).ID).Do(client.Act(room.Sit))

	for name, device := range looks() {
		t.Run(name, func(t *testing.T) {
			tab := NewTab(t, device)
			check := func(page string) { t.Helper(); tab.CheckAccessible(page + "-" + name) }
			tab.Go(site.URL + "/devices")
			tab.Go(tab.Eval[string](`fetch("/devices", {method: "POST", headers: {Authorization: "Bearer ` + viewer.Token + `"}})
				.then(reply => reply.text()).then(page => page.match(/id="device-link"[^>]*value="([^"]+)"/)[1])`))
			check("handover")
			tab.Click("#confirm")

			tab.WaitShown("#bots li")
			tab.Click(radio("with", "computer"))
			tab.Click("#room-options summary")
			tab.Click(radio("clock", "custom"))
			check("home")

			tab.Go(site.URL + "/games")
			check("games")
			tab.Go(site.URL + replay + "?review")
			tab.Click("#turning-point")
			tab.Click("#sharing summary")
			check("review")
			tab.Click("[data-learner]")
			tab.Click("#reveal")
			tab.WaitShown("#play-out")
			check("puzzle")

			tab.Go(site.URL + "/import")
			tab.Fill("textarea", "f5d6\nf5f5\n")
			tab.Click("#import button")
			tab.WaitShown("#imported")
			check("import")
			tab.Go(site.URL + "/devices")
			tab.Click("#make-link")
			tab.WaitShown(".qr")
			tab.Click("#leaving summary")
			check("devices")
			tab.Go(site.URL + "/help/rules/" + map[bool]string{false: "reversi", true: "tictactoe"}[device.Dark])
			check("rules")
			tab.Go(site.URL + "/help/connect")
			check("connect")
		})
	}
}

package browsertest

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/page"

	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
)

// printOut saves NAME.pdf beside the screenshots.
func printOut(tab *Tab, name string) {
	tab.t.Helper()
	if screenshots != "" {
		printed := tab.Call(page.PrintToPDF, page.PrintToPDFParams{PreferCSSPageSize: new(true)})
		if err := os.WriteFile(filepath.Join(screenshots, name+".pdf"), printed.Data, 0o600); err != nil {
			tab.t.Fatal(err)
		}
	}
}

func TestAnEventsPagesAreAccessibleAndLive(t *testing.T) {
	t.Parallel()
	site := StartSite(t)
	for language, names := range map[string][]string{
		"en": {"Aki", "Benedict Featherstonehaugh", "Chie", "Dev", "Emi", "Finn", "Goro", "Hana"},
		"ja": {"佐藤 あき", "鈴木 一郎", "高橋 ちえ", "田中", "伊藤 えみ", "渡辺 ふみ", "山本 五郎", "はな"},
	} {
		t.Run(language, func(t *testing.T) {
			t.Parallel()
			device := Device{Language: language, Dark: language == "ja"}
			tab := NewTab(t, device)
			check := func(name string) { t.Helper(); tab.CheckAccessible("event-" + name + "-" + language) }
			n := clienttest.Organise(t, site.Server.URL(), protocol.NewEvent{
				Name: map[string]string{"en": "Thursday club night", "ja": "木曜例会"}[language], Game: "reversi",
			}, 0)
			link := site.URL + "/e/" + n.ID
			for _, name := range names {
				n.Enter(name)
			}
			tab.Enter(link + "/screen")
			check("gathering")
			round := n.StartRound()
			n.Table(round, 1).Play("f5d6c3")
			tab.WaitShown("#live-1 [data-square=c3][data-last]")
			for board, discs := range []int{40, 32, 21} {
				n.Do("PUT", fmt.Sprint("/rounds/1/boards/", board+2), map[string]any{"discs": []int{discs, 64 - discs}})
			}
			n.Do("PUT", "/rounds/1/boards/2", map[string]any{"discs": []int{41, 23}})
			tab.WaitText("#live-2", "41–23")
			check("screen")

			phone := device
			phone.Screen = Phone
			tab.Become(phone)
			tab.Go(site.URL + "/events")
			check("new")
			tab.Enter(link)
			check("join")
			tab.Fill("#enter input", "Me\r")
			tab.WaitShown("#me[data-status=active]")
			me := n.Look().Entrants[len(names)].Player
			n.Do("PATCH", "/entries/"+me, map[string]any{"organiser": true})
			n.Do("POST", "/bell", map[string]any{"score": "discs"})
			n.Do("PATCH", "/entries/"+round.Pairings[3].Players[0], map[string]any{"status": "withdrawn"})
			game, _ := event.Round{Pairings: n.StartRound().Pairings}.Find(me)
			tab.WaitShown("#to-event")
			n.Do("PATCH", "", map[string]any{"paused": true, "chat": "phrases"})
			tab.WaitShown("#paused:not(:empty)")
			tab.WaitGone(".chat input")
			if got := path.Base(tab.URL()); got != game.Room {
				t.Errorf("the phone went to %s, not %s", got, game.Room)
			}
			check("room")
			tab.Click("#to-event")
			tab.WaitShown("#to-game")
			check("phone")
			tab.Go(link + "/players/" + round.Pairings[3].Players[1])
			check("scorecard")
			tab.Enter(link + "/desk")
			check("desk-phone")

			tab.Become(device)
			check("desk")
			for name, opener := range map[string]string{"result": "#result-2-1", "entrant": "#edit-" + me} {
				tab.Click(opener)
				tab.WaitShown("#editor")
				check(name)
				tab.Press("\x1b")
				tab.WaitShown(opener + ":focus")
			}
			for _, sheet := range []string{"pairings", "crosstable"} {
				tab.Go(link + "/" + sheet)
				check(sheet)
				printOut(tab, "event-"+sheet+"-"+language)
			}
		})
	}
}

func TestAnOrganiserRunsWoodenBoardsFromTheDesk(t *testing.T) {
	t.Parallel()
	site := StartSite(t)
	desk := NewTab(t, Device{})
	desk.ExpectErrors("status of 409")
	openEvent(desk, site, "Wood", 2)
	desk.Click("#start")
	desk.WaitText("#question", "at least two players")
	desk.Click("#no")
	desk.Click("#paste summary")
	desk.Fill("#paste textarea", "Ann\rBob")
	desk.Click("#paste button")
	desk.WaitText("#entrants", "Bob")
	desk.Fill("#paste textarea", "Half typed")

	desk.Click("#entrants li button")
	desk.Fill("#rename input", "Anna\r")
	desk.WaitText("#entrants li", "Anna")
	desk.Click("#start")
	black := desk.Text("#board-1-1 bdi")
	desk.Click("#entrants li button")
	desk.WaitShown("#swap")
	desk.Eval[int](`document.querySelector("#swap select").selectedIndex = 1`)
	desk.Click("#swap button")
	desk.WaitText("#board-1-1 td:nth-of-type(3)", black)
	desk.Click("#result-1-1")
	desk.WaitShown("#discs input:focus")
	desk.Press("40\r")
	desk.WaitText("#board-1-1", "40–24")

	desk.Click("#start")
	desk.WaitText("#question", "meet again")
	desk.Click("#yes")
	desk.WaitText("#board-2-1 bdi", black)
	if typed := desk.Text("#paste textarea"); typed != "Half typed" {
		t.Errorf("the page's changes left %q in a field", typed)
	}
	desk.Click("#bell-draws")
	desk.Click("#yes")
	desk.Click("#delete")
	desk.Click("#yes")
	desk.WaitShown("#new-event")
}

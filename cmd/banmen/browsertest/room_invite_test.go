package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
)

func TestAnInviteIsCopiedOnPlainHTTPAndCanBeReplaced(t *testing.T) {
	t.Parallel()
	site, maker, stranger := StartSite(t), NewTab(t, Device{}), NewTab(t, Device{})
	room := maker.OpenRoom(site.URL, protocol.NewRoom{Game: "reversi", Side: new(engine.First)})
	maker.WaitShown("#invite .qr")
	maker.Click("#invite [data-copy]")
	maker.WaitText("#invite [data-copy]", "Copied")
	maker.Click(".chat input")
	maker.Call(input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kb.KeyDown, Commands: []string{"paste"}})
	if pasted := maker.Text(".chat input"); pasted != room.URL {
		t.Errorf("copied %q, want %q", pasted, room.URL)
	}
	maker.Click("#get-code")
	maker.WaitFor(`document.querySelector("#code b")?.textContent.length >= 4`)

	maker.Click("#alias button")
	maker.Fill("#name", "<i>Aki</i>"+kb.Enter)
	maker.WaitText("#my-name", "<i>Aki</i>")
	stranger.TakeSeat(room.URL)
	stranger.WaitText(".seat .name", "<i>Aki</i>")
	maker.WaitGone("#invite")

	maker.Click(".about [data-options]")
	maker.Click("#options[open] #reinvite")
	stranger.WaitText("#link", "no longer leads")
	if fresh := maker.Text("#invite-link"); fresh == room.URL || fresh != maker.URL() {
		t.Errorf("the new invite is %s, on the page %s", fresh, maker.URL())
	}
	stranger.ExpectErrors("status of 404")
	stranger.Reload()
	stranger.WaitShown(".error a[href='/']")
}

func TestAPageLearnsThatItsInviteWasReplacedWhileItWasAway(t *testing.T) {
	t.Parallel()
	site, maker, sleeper := StartSite(t), NewTab(t, Device{}), NewTab(t, Device{})
	network := NewRelay(t, site.Addr)
	room := maker.OpenRoom(site.URL, protocol.NewRoom{Game: "tictactoe"})
	sleeper.ExpectErrors(SocketFailure)
	sleeper.Enter(network.URL + "/r/" + room.ID)
	network.Cut()
	maker.Click(".about [data-options]")
	maker.Click("#options[open] #reinvite")
	maker.WaitFor(`!location.href.includes("` + room.ID + `")`)
	network.Restore()
	sleeper.WaitText("#link", "no longer leads")
}

func TestAWatchLinkShowsTheGameButNotTheInviteOrTheChat(t *testing.T) {
	t.Parallel()
	p := newPair(t, protocol.NewRoom{Game: "tictactoe"})
	p.first.Fill(".chat input", "between us"+kb.Enter)
	p.second.WaitText("#lines", "between us")
	p.first.Click(".about [data-options]")
	link := p.first.Text("#watch-link")
	p.first.Press(kb.Escape)

	screen := NewTab(t, Device{})
	for index, address := range []string{link, link + "/embed"} {
		screen.Enter(address)
		move := []string{"b2", "a1"}[index]
		[]*Tab{p.first, p.second}[index].Move(move)
		screen.WaitMove(move)
		if page := screen.Eval[string]("document.documentElement.outerHTML"); strings.Contains(page, p.room.ID) || strings.Contains(page, "between us") {
			t.Errorf("%s gives away the invite or the chat", address)
		}
	}
}

func TestARoomWorksUnderAPathPrefixBehindAProxy(t *testing.T) {
	t.Parallel()
	site, first, second := StartSiteUnder(t, "/games/banmen"), NewTab(t, Device{}), NewTab(t, Device{})
	first.OpenRoom(site.URL, protocol.NewRoom{Game: "tictactoe", Side: new(engine.First)})
	second.TakeSeat(first.Text("#invite-link"))
	Alternate(first, second, quickTicTacToe)
	first.Click("[data-step=first]")
	first.WaitBoard(".........")
	first.Click(".about [data-options]")
	first.WaitShown("#options")
	outside := first.Eval[[]string](`[...document.querySelectorAll("[href], [src]")].map(link => link.href ?? link.src)
		.filter(address => !address.startsWith("` + site.URL + `/"))`)
	if len(outside) > 0 {
		t.Errorf("these miss the prefix: %v", outside)
	}
}

package browsertest

import (
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/hub/protocol"
)

func (tab *Tab) toggle(preference string) {
	tab.t.Helper()
	tab.Click(".about [data-options]")
	tab.Click("#options[open] [name=" + preference + "]")
	tab.Press(kb.Escape)
	tab.WaitGone("#options")
}

// listen notes the pitch of each tone in "pitches", once a click has let the page make sounds.
func (tab *Tab) listen() {
	tab.t.Helper()
	tab.Eval[chromedp.Void](`window.pitches = [];
		OscillatorNode = class extends OscillatorNode { start(at) { pitches.push(this.frequency.value); super.start(at); } };
		AudioContext = class extends AudioContext { constructor() { super(); window.audio = this; } }; 0`)
	tab.Click("#headline")
	tab.WaitFor(`window.audio?.state === "running"`)
}

func TestPreferencesTakeEffectAndPersist(t *testing.T) {
	t.Parallel()
	site, phone := StartSite(t), NewTab(t, Device{Screen: Phone})
	phone.OpenRoom(site.URL, protocol.NewRoom{Game: "reversi", Both: true})
	const hint = `getComputedStyle(document.querySelector("[data-legal]")).backgroundImage`
	phone.WaitFor(hint + ` !== "none"`)
	phone.listen()
	phone.Tap(Square("f5"))
	phone.WaitFor("pitches.length")
	phone.toggle("sound")
	phone.Eval[chromedp.Void]("pitches.length = 0")
	phone.Move("d6")
	phone.WaitFor("!pitches.length")

	phone.toggle("hints")
	phone.toggle("confirm")
	phone.Click("#theme")
	phone.Reload()
	phone.WaitLive()
	phone.WaitFor(hint + ` === "none" && getComputedStyle(document.body).colorScheme === "dark"`)
	phone.Tap(Square("c5"))
	phone.WaitText("#detail", "Tap c5 again")
	phone.Tap(Square("c3"))
	phone.WaitText("#detail", "Tap c3 again")
	phone.Tap(Square("c3"))
	phone.WaitMove("c3")
	phone.WaitBoard(boardAfter(t, reversi.Rules(), "f5d6c3"))
}

func TestChatIsTranslatedKeptFromPlayersAndMuted(t *testing.T) {
	t.Parallel()
	p := newPair(t, protocol.NewRoom{Game: "tictactoe"})
	spectator := NewTab(t, Device{Language: "ja"})
	spectator.Enter(p.room.URL)
	spectator.Fill(".chat input", "take b2"+kb.Enter)
	spectator.WaitText("#lines", "take b2")

	p.first.Click("[data-phrase=good_luck]")
	spectator.WaitText("#lines", "よろしくお願いします")
	p.second.WaitText("#lines", "Good luck")
	p.second.Fill(".chat input", "<b>hi</b>"+kb.Enter)
	p.first.WaitText("#lines", "<b>hi</b>")
	p.first.Reload()
	p.first.WaitText("#lines", "<b>hi</b>")
	if lines := p.first.Text("#lines"); strings.Contains(lines, "b2") || p.first.Count("#lines p") != 2 {
		t.Errorf("a player reads %q", lines)
	}

	// Safari's Enter that confirms a word has the key code 229, and comes after the composition has ended.
	p.second.Fill(".chat input", "yoro")
	p.second.Call(input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: kb.KeyDown, Key: "Enter", Text: "\r", WindowsVirtualKeyCode: 229})
	p.second.Press("shiku" + kb.Enter)
	p.first.WaitText("#lines p:nth-child(3)", "yoroshiku")

	p.first.Become(Device{Screen: Phone})
	// Lines that come in a socket's first second are taken for history.
	p.first.WaitFor("innerWidth < 400 && performance.now() > (window.since ??= performance.now()) + 1000")
	p.second.Click("[data-phrase=oops]")
	p.first.WaitText("#notice", "Oops!")

	p.first.Click("#mute")
	p.first.Reload()
	p.first.WaitShown("#mute[aria-pressed=true]")
	p.first.WaitGone("#lines")
}

func TestAWholeGameIsPlayedByKeyboardAlone(t *testing.T) {
	t.Parallel()
	site := StartSite(t)
	tabs := [2]*Tab{NewTab(t, Device{}), NewTab(t, Device{})}
	room := tabs[0].OpenRoom(site.URL, protocol.NewRoom{Game: "reversi", Side: new(engine.First)})
	tabs[1].Enter(room.URL)
	tabs[1].tabTo("#sit")
	tabs[1].Press(kb.Enter)
	// Sitting down puts the focus on the board.
	tabs[1].WaitShown(".board :focus")

	tabs[0].tabTo(Square("a1"))
	tabs[0].Press(kb.ArrowLeft + kb.End + kb.ArrowRight + strings.Repeat(kb.ArrowLeft, 2) + strings.Repeat(kb.ArrowDown, 5) + kb.ArrowUp)
	tabs[0].WaitShown(Square("f5") + "[aria-label='f5, empty, legal move']:focus")
	if stops := tabs[0].Count(".board button:not([tabindex='-1'])"); stops != 1 {
		t.Errorf("the board has %d tab stops", stops)
	}

	history := reversi.Rules().Begin()
	for history.Game().Outcome() == nil {
		tab, move := tabs[history.Game().Turn()], history.Game().Legal()[0]
		tab.WaitBoard(history.Game().Board())
		tab.WaitShown(Square(move) + "[data-legal]")
		tab.Press(move + kb.Enter)
		history, _ = history.Play(move)
	}
	tabs[*history.Game().Outcome().Winner].WaitText("#spoken", "You won")
}

func (tab *Tab) tabTo(selector string) {
	tab.t.Helper()
	tab.WaitShown(selector)
	for range 20 {
		if tab.Press(kb.Tab); tab.Count(selector+":focus") == 1 {
			return
		}
	}
	tab.t.Fatalf("the Tab key never reaches %s", selector)
}

package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

func TestOffersAreAnsweredOrWithdrawn(t *testing.T) {
	t.Parallel()
	p := newPair(t, protocol.NewRoom{Game: "tictactoe"})
	Alternate(p.first, p.second, "b2a1")

	p.first.Click("#takeback")
	p.second.WaitText("#spoken", "asks to take back")
	p.second.Click("#no")
	p.first.WaitText("#notice", "declined")

	p.first.Click("#draw")
	p.second.WaitText("#question", "offers a draw")
	p.first.Click("#no")
	p.second.WaitGone("#prompt")

	p.second.Click("#takeback")
	p.first.Click("#yes")
	p.second.WaitBoard("....O....")

	p.second.Click("#draw")
	p.first.WaitText("#question", "offers a draw")
	p.first.Click("#yes")
	p.second.WaitText("#detail", "Both players agreed")
	p.second.Click("#rematch")
	p.first.WaitText("#question", "rematch")
	p.first.Click("#yes")
	p.first.WaitText("#audience", "Game 2 · ½–½")
}

func TestAGameIsAbortedEarlyAndResignedOnlyOnConfirmation(t *testing.T) {
	t.Parallel()
	p := newPair(t, protocol.NewRoom{Game: "tictactoe", Takebacks: new(false)})
	p.second.Click("#abort")
	p.first.WaitText("#headline", "Game aborted")
	p.first.WaitGone("#replay")
	p.first.Click("#rematch")
	p.second.Click("#yes")

	Alternate(p.second, p.first, "b2a1")
	p.first.WaitGone("#takeback")
	// The second of two quick taps lands on the confirmation.
	p.first.WaitShown("#resign")
	p.first.Eval[chromedp.Void](`for (const id of ["resign", "yes"]) document.getElementById(id).click()`)
	p.first.Click("#no")
	Alternate(p.second, p.first, "c1b1")
	p.first.Click("#resign")
	p.first.Click("#yes")
	p.second.WaitText("#detail", "X resigned")
}

func TestAClockRunsLowAloudAndThenOut(t *testing.T) {
	t.Parallel()
	p := newPair(t, protocol.NewRoom{Game: "tictactoe", Clock: &room.TimeControl{Initial: 4}})
	p.first.listen()
	Alternate(p.first, p.second, "b2a1")
	p.second.WaitText("#detail", "O ran out of time")
	p.first.WaitText(".clock.low", "0:00.0")
	p.second.WaitText(".seat + .seat .clock", "0:04")
	p.first.WaitText("#spoken", "Little time is left")
	p.first.WaitFor("pitches.includes(988)")
}

func TestAGameIsClaimedFromAnOpponentWhoLeft(t *testing.T) {
	p := newPair(t, protocol.NewRoom{Game: "tictactoe", Clock: &room.TimeControl{Initial: 3600}})
	Alternate(p.first, p.second, "b2a1")
	p.second.Go("about:blank")
	p.first.WaitText("#question", "You can claim the win in")
	p.first.WaitGone("#yes")

	// The minute passes while the other tests run.
	t.Parallel()
	p.first.WaitFor(`!/[01]:[03-5]\d/.test(document.querySelector("#question").textContent)`)
	p.first.Click("#yes")
	p.first.WaitText("#detail", "X left the game")
}

func TestTwoOnOneDeviceUndoRedoAndFaceEachOther(t *testing.T) {
	t.Parallel()
	site, tablet := StartSite(t), NewTab(t, Device{Screen: Tablet})
	tablet.OpenRoom(site.URL, protocol.NewRoom{Game: "tictactoe", Both: true})
	Alternate(tablet, tablet, quickTicTacToe)
	tablet.WaitText("#headline", "O wins")
	tablet.Click("#undo")
	tablet.WaitBoard("XXO.O....")
	tablet.Click("#undo")
	tablet.WaitText("#headline", "X to move")
	tablet.Click("#redo")
	tablet.WaitBoard("XXO.O....")

	tablet.Click("#face-to-face")
	tablet.WaitText(".seat .note", "Your turn")
	tablet.WaitFor(`(([near, far], board) => far.getBoundingClientRect().bottom <= board.top && board.bottom <= near.getBoundingClientRect().top
		&& getComputedStyle(far).rotate === "180deg")(document.querySelectorAll(".seat"), document.querySelector(".board").getBoundingClientRect())`)
	tablet.CheckAccessible("room-face-to-face")
}

func TestTheComputerShowsItsLevelAndGrantsTakebacks(t *testing.T) {
	t.Parallel()
	site, tab := StartSite(t), NewTab(t, Device{Language: "ja"})
	tab.OpenRoom(site.URL, protocol.NewRoom{Game: "tictactoe", Side: new(engine.First), Computer: new(2)})
	tab.WaitText(".seat + .seat", "レベル2")
	tab.Click(Square("b2"))
	tab.WaitShown(".moves li + li")
	tab.Click("#takeback")
	tab.WaitBoard(".........")
	tab.WaitText("#headline", "あなたの番です")
}

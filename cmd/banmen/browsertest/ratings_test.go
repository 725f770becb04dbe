package browsertest

import (
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/banmen/banmen/hub/client/clienttest"
)

// claimName fills in the page that a link has led to, and goes on from the recovery code.
func (tab *Tab) claimName(name string, look func(page string)) {
	tab.t.Helper()
	tab.Fill("#claim [name=name]", name)
	look("claim")
	tab.Press(kb.Tab + clienttest.Password + kb.Enter)
	tab.WaitShown("#recovery-code")
	look("recovery-code")
	tab.Click("#kept")
}

func TestTwoGuestsClaimTheirNamesAndPlayARatedGame(t *testing.T) {
	t.Parallel()
	site, aki, ren := StartSite(t), NewTab(t, Device{}), NewTab(t, Device{Language: "ja", Dark: true, Screen: Phone})
	aki.Go(site.URL)
	aki.Screenshot("home-guest-en")
	aki.Click(".account-links a")
	aki.claimName("Aki", func(page string) { aki.Screenshot(page + "-en") })
	aki.Click(".choice:has([value=tictactoe])")
	aki.Click(".choice:has([name=side][value='0'])")
	aki.Click("#room-options summary")
	aki.Click("[name=rated]")
	aki.Click("[name=public]")
	aki.Click("#start")
	aki.WaitText(".seat .note", "1500?")

	ren.Enter(aki.URL())
	ren.Screenshot("rated-invite-ja")
	ren.Click("#claim-first a")
	ren.claimName("Ren", func(page string) { ren.CheckAccessible(page + "-ja") })
	ren.WaitLive()
	ren.Click("#sit")
	Alternate(aki, ren, "a1a2b1b2c1")
	ren.WaitText(".seat + .seat .note", "1338? −162")
	ren.CheckAccessible("rated-over-ja")

	ren.Go(ren.Eval[string](`document.querySelector(".seat .name").href`))
	ren.WaitText(".progress .rating", "1662?")
	ren.CheckAccessible("profile-ja")
	aki.Go(site.URL + "/leaderboard?game=tictactoe")
	aki.WaitText("#leaders [aria-current=true]", "1662?")
	aki.CheckAccessible("leaderboard-en")

	ren.Go(site.URL + "/sign-in?next=/account")
	ren.Fill("[name=name]", "aki")
	ren.Press(kb.Tab + clienttest.Password + kb.Enter)
	ren.WaitText("h1", "Aki")
	ren.CheckAccessible("account-ja")
}

func TestAHandicapGameIsPlayedAndReplayedFromItsCorners(t *testing.T) {
	t.Parallel()
	site, teacher, pupil := StartSite(t), NewTab(t, Device{}), NewTab(t, Device{Language: "ja", Screen: Phone})
	teacher.Go(site.URL)
	teacher.Click("#room-options summary")
	teacher.Eval[chromedp.Void](`document.querySelector("[name=start-reversi]").focus()`)
	teacher.Press(kb.ArrowDown + kb.ArrowDown)
	teacher.WaitText(".start small", "weaker player")
	teacher.CheckAccessible("handicap-form-en")
	teacher.Click("#start")
	teacher.WaitText("#terms", "2 corners")
	pupil.TakeSeat(teacher.URL())
	teacher.WaitText("#detail", "White")
	Alternate(teacher, pupil, "f4f5")
	pupil.Screenshot("handicap-room-ja")
	teacher.Click("#resign")
	teacher.Click("#yes")
	teacher.Click("#replay")
	teacher.WaitText("#terms", "2 corners")
	teacher.Click("[data-step]")
	teacher.WaitBoard("B..........................WB......BW..........................B")
	teacher.Screenshot("handicap-replay-en")
	teacher.Click("#play-from")
	teacher.Click(".choice:has([value=device])")
	teacher.Click("#start")
	teacher.WaitText("#terms", "2 corners")
}

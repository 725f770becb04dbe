package browsertest

import (
	"github.com/chromedp/chromedp"
)

// Go loads a page.
func (tab *Tab) Go(address string) {
	tab.t.Helper()
	tab.Do(chromedp.Navigate(address))
}

// Reload loads the page again.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.Do(chromedp.Reload())
}

// Click uses the mouse on the first match of a selector, once it is enabled and nothing covers it.
func (tab *Tab) Click(selector string) {
	tab.t.Helper()
	tab.Do(chromedp.MouseClickXY(tab.reach(selector)))
}

// Tap is Click with a finger.
func (tab *Tab) Tap(selector string) {
	tab.t.Helper()
	tab.Do(chromedp.TapXY(tab.reach(selector)))
}

func (tab *Tab) reach(selector string) (x, y float64) {
	tab.t.Helper()
	tab.WaitFor(`(target => {
		if (document.readyState !== "complete" || !target || target.matches(":disabled, [aria-disabled=true]")) return false;
		target.scrollIntoView({block: "nearest", inline: "nearest"});
		const box = target.getClientRects()[0];
		window.reached = box && [box.x + box.width / 2, box.y + box.height / 2];
		return box && target.contains(document.elementFromPoint(...reached));
	})(` + element(selector) + `)`)
	point := tab.Eval[[2]float64]("reached")
	return point[0], point[1]
}

// Press types into whatever has the focus. Package kb names the other keys.
func (tab *Tab) Press(keys string) {
	tab.t.Helper()
	tab.Do(chromedp.KeyEvent(keys))
}

// Fill replaces the text of a field by typing.
func (tab *Tab) Fill(selector, text string) {
	tab.t.Helper()
	tab.Click(selector)
	tab.Eval[chromedp.Void](element(selector) + ".select()")
	tab.Press(text)
}

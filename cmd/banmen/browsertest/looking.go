package browsertest

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"
)

const axePath = "../../../.ci/node_modules/axe-core/axe.min.js"

// screenshots is the folder for pictures that a person will look at, if any.
var screenshots = os.Getenv("BANMEN_SCREENSHOTS")

// looks has each language, theme and size of screen once, since axe-core is slow. Screenshots get the other pairs too.
func looks() map[string]Device {
	devices := map[string]Device{"ja-light": {Language: "ja"}, "en-dark": {Language: "en", Dark: true, Screen: Phone}}
	if screenshots != "" {
		devices["en-light"], devices["ja-dark"] = Device{Language: "en"}, Device{Language: "ja", Dark: true, Screen: Phone}
	}
	return devices
}

// CheckAccessible fails the test if axe-core finds a violation of WCAG 2.2 AA on the page as it stands, or if the
// page scrolls sideways. Without axe-core it skips the test, except under CI. It also takes a Screenshot.
func (tab *Tab) CheckAccessible(name string) {
	tab.t.Helper()
	tab.Screenshot(name)
	axe, err := os.ReadFile(axePath)
	if err != nil {
		skipOutsideCI(tab.t, fmt.Errorf("this test needs axe-core: run `npm ci` in .ci: %w", err))
	}
	if !tab.Eval[bool]("!!window.axe") {
		tab.Eval[chromedp.Void](string(axe))
	}
	violations := tab.Eval[[]string](`axe
		.run({runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"], preload: false})
		.then(({violations}) => violations.flatMap(({id, nodes}) => nodes.map(node => [id, node.html, node.failureSummary].join("\n"))))`)
	for _, violation := range violations {
		tab.t.Errorf("%s: %s", name, violation)
	}
	if tab.Eval[bool]("document.documentElement.scrollWidth > document.documentElement.clientWidth") {
		tab.t.Errorf("%s scrolls sideways", name)
	}
}

// Screenshot saves NAME.png for a person to look at, if BANMEN_SCREENSHOTS names a folder.
func (tab *Tab) Screenshot(name string) {
	tab.t.Helper()
	if screenshots == "" {
		return
	}
	tab.WaitFor("document.getAnimations().every(animation => animation.playState !== 'running')")
	if err := os.WriteFile(filepath.Join(screenshots, name+".png"), tab.Run(chromedp.CaptureScreenshot()), 0o600); err != nil {
		tab.t.Fatal(err)
	}
}

// Package browsertest drives the real binary with real Chromium. Its tests skip without Chromium and under -short,
// but under CI=true a missing Chromium fails them.
package browsertest

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"sync"
	"testing"

	"github.com/chromedp/chromedp"
)

// Host is a name for 127.0.0.1 that, like an address on a LAN, is not a secure context.
const Host = "banmen.test"

// The headless shell is the same engine without a window's controls, which cost more than the pages do.
var programs = []string{
	os.Getenv("BANMEN_CHROMIUM"), "chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "chrome",
	"/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
	`C:\Program Files\Google\Chrome\Application\chrome.exe`,
}

var errNoChromium = errors.New("browser tests need Chromium or Chrome: install one, or set BANMEN_CHROMIUM to its path")

var stopChromium = func() {}

// chromium is one process for all the tests. Each tab gets a profile of its own within it.
var chromium = sync.OnceValues(func() (context.Context, error) {
	for _, program := range programs {
		path, err := exec.LookPath(program)
		if err != nil {
			continue
		}
		allocator, release := chromedp.NewExecAllocator(context.Background(), append(chromedp.DefaultExecAllocatorOptions[:],
			chromedp.ExecPath(path),
			chromedp.DisableGPU,
			chromedp.Flag("no-sandbox", os.Geteuid() == 0),
			chromedp.Flag("no-proxy-server", true),
			chromedp.Flag("disable-component-update", true),
			chromedp.Flag("host-resolver-rules", "MAP "+Host+" 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		)...)
		browser, cancel := chromedp.NewContext(allocator)
		stopChromium = func() { cancel(); release() }
		return browser, chromedp.Do(browser)
	}
	return nil, errNoChromium
})

func requireChromium(t *testing.T) context.Context {
	t.Helper()
	if testing.Short() {
		t.Skip("browser tests are left out under -short")
	}
	browser, err := chromium()
	if errors.Is(err, errNoChromium) {
		skipOutsideCI(t, err)
	}
	if err != nil {
		t.Fatal(err)
	}
	return browser
}

func skipOutsideCI(t *testing.T, why error) {
	t.Helper()
	if os.Getenv("CI") == "true" {
		t.Fatal(why)
	}
	t.Skip(why)
}

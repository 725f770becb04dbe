package browsertest

import (
	"cmp"
	"context"
	"regexp"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// patience is how long any one step may take. It is generous, since only a failing test waits for it.
const patience = 45 * time.Second

// Screen is a window's size in CSS pixels.
type Screen struct {
	Width, Height int64
	Touch         bool
}

// Screens that the pages must fit.
var (
	Desktop   = Screen{Width: 1280, Height: 800}
	Tablet    = Screen{Width: 768, Height: 1024, Touch: true}
	Phone     = Screen{Width: 360, Height: 640, Touch: true}
	Landscape = Screen{Width: 640, Height: 360, Touch: true}
)

// Device is what a visitor browses with. The zero value is a light, English Desktop.
type Device struct {
	Screen   Screen
	Language string
	Dark     bool
	// Motion turns animations on. They are off otherwise, to spare a slow machine.
	Motion bool
}

// Tab is one visitor, with cookies and storage of their own. Any error on its console fails the test.
type Tab struct {
	t   *testing.T
	ctx context.Context

	mutex    sync.Mutex
	errors   []string
	expected []*regexp.Regexp
}

// NewTab opens a blank tab in a new profile.
func NewTab(t *testing.T, device Device) *Tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(requireChromium(t), chromedp.WithNewBrowserContext())
	tab := &Tab{t: t, ctx: ctx}
	messages := chromedp.Console(ctx)
	var reading sync.WaitGroup
	reading.Go(func() {
		for message, err := range messages {
			if err == nil && (message.Type == "error" || message.IsException()) {
				tab.mutex.Lock()
				tab.errors = append(tab.errors, message.Text+" at "+message.URL)
				tab.mutex.Unlock()
			}
		}
	})
	t.Cleanup(func() {
		cancel()
		reading.Wait()
		for _, text := range tab.errors {
			if !slices.ContainsFunc(tab.expected, func(pattern *regexp.Regexp) bool { return pattern.MatchString(text) }) {
				t.Errorf("console: %s", text)
			}
		}
	})
	tab.Become(device)
	return tab
}

// ExpectErrors lets console errors that match a pattern pass, such as the browser's own note of a 404.
func (tab *Tab) ExpectErrors(pattern string) {
	tab.expected = append(tab.expected, regexp.MustCompile(pattern))
}

// Become changes the device. A new language shows from the next page on.
func (tab *Tab) Become(device Device) {
	tab.t.Helper()
	screen := cmp.Or(device.Screen, Desktop)
	var options []chromedp.EmulateViewportOption
	if screen.Touch {
		options = append(options, chromedp.EmulateTouch, chromedp.EmulateMobile)
	}
	tab.Do(chromedp.EmulateViewport(screen.Width, screen.Height, options...))
	tab.Call(emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{
		UserAgent: "Chromium", AcceptLanguage: cmp.Or(device.Language, "en"),
	})
	tab.Call(emulation.SetFocusEmulationEnabled, emulation.SetFocusEmulationEnabledParams{Enabled: true})
	tab.Call(emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{
		{Name: "prefers-color-scheme", Value: map[bool]string{true: "dark", false: "light"}[device.Dark]},
		{Name: "prefers-reduced-motion", Value: map[bool]string{true: "no-preference", false: "reduce"}[device.Motion]},
	}})
}

// Do runs chromedp's own actions.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	tab.Run(chromedp.Steps(steps...))
}

// Run runs one of chromedp's own actions, and gives its value.
func (tab *Tab) Run[T any](action chromedp.Action[T]) T {
	tab.t.Helper()
	value, err := tab.try(action)
	if err != nil {
		tab.t.Fatal(err)
	}
	return value
}

func (tab *Tab) try[T any](action chromedp.Action[T]) (T, error) {
	ctx, cancel := context.WithTimeout(tab.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, action)
}

// Call sends a command of the DevTools protocol.
func (tab *Tab) Call[P, R any](command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	return tab.Run(func(ctx context.Context, target *chromedp.Target) (R, error) {
		return cdp.Call(ctx, target, command, params)
	})
}

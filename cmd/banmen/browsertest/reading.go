package browsertest

import (
	"fmt"
	"time"

	"github.com/chromedp/chromedp"
)

// Eval gives the value of a JavaScript expression, after awaiting it.
func (tab *Tab) Eval[T any](expression string) T {
	tab.t.Helper()
	return tab.Run(chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
}

// WaitFor waits until a JavaScript expression is truthy, through any change of page.
func (tab *Tab) WaitFor(expression string) {
	tab.t.Helper()
	for deadline := time.Now().Add(patience); ; time.Sleep(15 * time.Millisecond) {
		done, err := tab.try(chromedp.Evaluate[bool]("!!(" + expression + ")"))
		if done {
			return
		}
		if time.Now().After(deadline) {
			tab.t.Fatalf("never true: %s\nlast error: %v\n%s says:\n%s", expression, err, tab.URL(), tab.Eval[string]("document.body.innerText"))
		}
	}
}

func element(selector string) string { return fmt.Sprintf("document.querySelector(%q)", selector) }

// WaitShown waits until the first match of a selector is visible.
func (tab *Tab) WaitShown(selector string) {
	tab.t.Helper()
	tab.WaitFor(element(selector) + "?.checkVisibility()")
}

// WaitGone waits until the first match of a selector is hidden, or there is none.
func (tab *Tab) WaitGone(selector string) {
	tab.t.Helper()
	tab.WaitFor("!" + element(selector) + "?.checkVisibility()")
}

// WaitText waits until the first match of a selector is visible and holds a text.
func (tab *Tab) WaitText(selector, text string) {
	tab.t.Helper()
	tab.WaitFor(fmt.Sprintf("%s?.checkVisibility() && %[1]s.textContent.includes(%q)", element(selector), text))
}

// Text is the value of a field, or the text of any other element, once it is visible.
func (tab *Tab) Text(selector string) string {
	tab.t.Helper()
	tab.WaitShown(selector)
	return tab.Eval[string](fmt.Sprintf("%s.value || %[1]s.textContent", element(selector)))
}

// Count is how many elements match just now.
func (tab *Tab) Count(selector string) int {
	tab.t.Helper()
	return tab.Eval[int](fmt.Sprintf("document.querySelectorAll(%q).length", selector))
}

// URL is the page's address.
func (tab *Tab) URL() string {
	tab.t.Helper()
	return tab.Eval[string]("location.href")
}

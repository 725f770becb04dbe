package main

import (
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/banmen/banmen/cmd/banmen/terminal"
)

// progress shows how far a long conversion is: in one line that it rewrites on a terminal, and now and then in a log.
type progress struct {
	out     io.Writer
	inPlace bool
	due     time.Time
	// shown is the length of the line that is to be rewritten.
	shown int
}

func newProgress(out io.Writer) *progress {
	return &progress{out: out, inPlace: terminal.IsTerminal(out), due: time.Now().Add(time.Second)}
}

// show takes the bytes done of a total, which is 0 if unknown.
func (p *progress) show(games int, done, total int64) {
	now := time.Now()
	if now.Before(p.due) || games == 0 {
		return
	}
	text := terminal.Language().T("convert.progress", "Games", games)
	if total > 0 {
		text += fmt.Sprintf(" (%d%%)", 100*done/total)
	}
	if !p.inPlace {
		p.say(text)
		p.due = now.Add(5 * time.Second)
		return
	}
	p.clear()
	p.shown, _ = fmt.Fprint(p.out, text)
	p.due = now.Add(time.Second / 5)
}

func (p *progress) say(line string) {
	p.clear()
	fmt.Fprintln(p.out, line)
}

func (p *progress) clear() {
	if p.shown > 0 {
		fmt.Fprint(p.out, "\r", strings.Repeat(" ", p.shown), "\r")
		p.shown = 0
	}
}

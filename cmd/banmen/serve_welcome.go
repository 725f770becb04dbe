package main

import (
	"fmt"
	"io"
	"strings"

	qr "github.com/piglig/go-qr"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/web"
	"github.com/banmen/banmen/web/lan"
)

// welcome is where the server is, and where its data is. It has at least one address.
type welcome struct {
	local, public, folder string
	lan                   []string
}

func newWelcome(site web.Config, secure bool, folder string) welcome {
	w, scheme := welcome{folder: folder}, "http://"
	if secure {
		scheme = "https://"
	}
	for _, address := range lan.Addresses(site.Listening) {
		w.lan = append(w.lan, scheme+address.String())
	}
	switch bound := site.Listening.Addr(); {
	case bound.IsUnspecified():
		w.local = fmt.Sprintf("%slocalhost:%d", scheme, site.Listening.Port())
	case bound.IsLoopback() || len(w.lan) == 0:
		w.local = scheme + site.Listening.String()
	}
	if site.PublicURL != nil {
		w.public = site.PublicURL.String()
	}
	return w
}

// forOthers is the best address for another device, or failing that for this one.
func (w welcome) forOthers() string {
	switch {
	case w.public != "":
		return w.public
	case len(w.lan) > 0:
		return w.lan[0]
	}
	return w.local
}

// forHost keeps the same cookie when the network changes.
func (w welcome) forHost() string {
	if w.public == "" && w.local != "" {
		return w.local
	}
	return w.forOthers()
}

func (w welcome) print(out io.Writer) {
	language := terminal.Language()
	var text strings.Builder
	line := func(label, value string) {
		if value != "" {
			fmt.Fprintf(&text, "  %s %s\n", language.T(label), value)
		}
	}
	fmt.Fprintf(&text, "%s\n\n", language.T("serve.ready"))
	line("serve.local", w.local)
	for _, address := range w.lan {
		line("serve.lan", address)
	}
	line("serve.public", w.public)
	line("serve.data", w.folder)
	if code, err := qr.EncodeText(w.forOthers(), qr.Low); w.forOthers() != w.local && err == nil {
		fmt.Fprintf(&text, "\n%s\n\n%s", language.T("serve.scan", "Address", w.forOthers()), inBlocks(code))
	}
	fmt.Fprintf(out, "%s\n%s\n", text.String(), language.T("serve.stop"))
}

// inBlocks draws two rows of modules in each line. It inks the light ones, which suits a dark terminal; on a light one
// the code comes out inverted, which phones read too.
func inBlocks(code *qr.QrCode) string {
	const margin = 2
	var blocks strings.Builder
	for y := -margin; y < code.Size()+margin; y += 2 {
		blocks.WriteString("  ")
		for x := -margin; x < code.Size()+margin; x++ {
			switch upper, lower := code.Module(x, y), code.Module(x, y+1); {
			case upper && lower:
				blocks.WriteString(" ")
			case upper:
				blocks.WriteString("▄")
			case lower:
				blocks.WriteString("▀")
			default:
				blocks.WriteString("█")
			}
		}
		blocks.WriteString("\n")
	}
	return blocks.String()
}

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

// printWelcome tells the host where the server is, and where its data is.
func printWelcome(out io.Writer, site web.Config, folder string) {
	language := terminal.Language()
	var text strings.Builder
	line := func(label, value string) { fmt.Fprintf(&text, "  %s %s\n", language.T(label), value) }

	fmt.Fprintf(&text, "%s\n\n", language.T("serve.ready"))
	switch bound := site.Listening.Addr(); {
	case bound.IsUnspecified():
		line("serve.local", fmt.Sprintf("http://localhost:%d", site.Listening.Port()))
	case bound.IsLoopback():
		line("serve.local", "http://"+site.Listening.String())
	}
	var forPhones string
	for i, address := range lan.Addresses(site.Listening) {
		line("serve.lan", "http://"+address.String())
		if i == 0 {
			forPhones = "http://" + address.String()
		}
	}
	if site.PublicURL != nil {
		forPhones = site.PublicURL.String()
		line("serve.public", forPhones)
	}
	line("serve.data", folder)
	if code, err := qr.EncodeText(forPhones, qr.Low); forPhones != "" && err == nil {
		fmt.Fprintf(&text, "\n%s\n\n%s", language.T("serve.scan", "Address", forPhones), inBlocks(code))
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

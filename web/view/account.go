package view

import (
	"net/url"

	"github.com/banmen/banmen/hub/protocol"
)

// Account is what the pages about one's own name show.
type Account struct {
	Viewer protocol.Player
	// Next is the path to go on to afterwards.
	Next string
	// Name and Code are what was typed into a form that came back with a Refusal.
	Name, Code string
	Refusal    Refusal
	// LosesGames says that the viewer is a guest with games, which signing in would leave behind.
	LosesGames bool

	SignIns []protocol.SignIn
	// MayReset says that the host has just given the name back.
	MayReset bool
}

// Onward is the address of a page that goes on to another path once it is done with.
func (p Page) Onward(path, next string) string {
	if next == "/" {
		return p.URL(path)
	}
	return p.URL(path + "?next=" + url.QueryEscape(next))
}

func accountHead(title string) Head {
	return Head{Title: title, Unlisted: true, Styles: []string{"css/article.css", "css/forms.css", "css/account.css"}}
}

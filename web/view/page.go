// Package view has the pages and their components. They take plain values, and know nothing of HTTP or the hub.
package view

import (
	"fmt"
	"maps"
	"net/url"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/static"
	"github.com/banmen/banmen/web/locale"
)

// ThemeCookie holds "light" or "dark" once a visitor has chosen. A script sets it.
const ThemeCookie = "theme"

// Page is what every page knows about its request.
type Page struct {
	*locale.Locale
	// Origin is the scheme and host that people use, and Prefix the path that the site is under, if any.
	Origin, Prefix string
	// Path is without Prefix.
	Path  string
	Query url.Values
	// Theme is the value of ThemeCookie. Empty follows the device.
	Theme string
}

// Head is what a page tells the layout about itself.
type Head struct {
	Title, Description string
	// Unlisted keeps the page out of search engines.
	Unlisted bool
	// Styles and Scripts name files in package static.
	Styles, Scripts []string
	// Texts has the prefixes of the messages that the scripts use.
	Texts []string
	// Class is the body's.
	Class string
	// Bare leaves out the site's header.
	Bare bool
}

// URL is the address of a path on this site, such as "/games". Every link goes through it.
func (p Page) URL(path string) string { return p.Prefix + path }

// Asset is the address of a file in package static.
func (p Page) Asset(name string) string { return p.URL(static.Path(name)) }

// With is the address of this page with one parameter changed.
func (p Page) With(name, value string) string {
	query := url.Values{}
	maps.Copy(query, p.Query)
	query.Set(name, value)
	return p.URL(p.Path) + "?" + query.Encode()
}

// GameName is a game's translated name, or its name in the API if it has none.
func (p Page) GameName(rules *engine.Rules) string {
	return p.textOr("game."+rules.Name+".name", rules.Name)
}

// OptionName says what a value of a game's option does.
func (p Page) OptionName(rules *engine.Rules, option string, value int) string {
	return p.textOr(fmt.Sprintf("game.%s.option.%s.%d", rules.Name, option, value), fmt.Sprint(option, " ", value))
}

// SideName is a side's translated name, or its mark if it has none.
func (p Page) SideName(rules *engine.Rules, side engine.Side) string {
	return p.textOr("game."+rules.Name+[2]string{".side0", ".side1"}[side], rules.Marks[side])
}

// PlayerName is a person's name, or the computer's with its level.
func (p Page) PlayerName(player protocol.Player) string {
	if player.Computer > 0 {
		return p.T("player.computer", "Level", player.Computer)
	}
	if player.Name == "" && player.ID != "" {
		return p.T("player.deleted")
	}
	return player.Name
}

func (p Page) textOr(id, fallback string) string {
	if p.Has(id) {
		return p.T(id)
	}
	return fallback
}

func (p Page) colorScheme() string {
	if p.Theme == "light" || p.Theme == "dark" {
		return p.Theme
	}
	return "light dark"
}

func (h Head) scripts() []string {
	if h.Bare {
		return h.Scripts
	}
	return append([]string{"js/theme.js"}, h.Scripts...)
}

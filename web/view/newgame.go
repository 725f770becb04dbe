package view

import (
	"cmp"
	"net/url"
	"strconv"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
)

// The values of the new game's "with" field.
const (
	WithFriend    = "friend"
	WithComputer  = "computer"
	WithOneDevice = "device"
	WithAnyone    = "anyone"
)

// withOwnRoom is every opponent but quick play, whose room the hub sets up.
const withOwnRoom = WithFriend + " " + WithComputer + " " + WithOneDevice

// CustomClock is the "clock" that takes its times from "minutes" and "increment". Any other is minutes+seconds.
const CustomClock = "custom"

var clockPresets = []string{"1+0", "3+2", "5+0", "10+5", "20+0"}

// LevelField names the field with the computer's level. Each game has its own, as each has its own levels.
func LevelField(game string) string { return "level-" + game }

// NewGame is the form that makes a room.
type NewGame struct {
	Games engine.Catalog
	// Form has the choices to show, by the names of their fields.
	Form url.Values
	// Claimed says that the viewer can play rated games.
	Claimed bool
	// opening is nil unless the room starts from a position.
	opening *engine.History
}

// StartFrom fixes the game, and the position that the room starts from.
func (n *NewGame) StartFrom(opening engine.History) {
	if opening.Len() > 0 || opening.Rules().Handicapped() {
		n.Games, n.opening = engine.Catalog{opening.Rules()}, &opening
	}
}

func (n NewGame) game() string {
	if rules, err := n.Games.Find(n.Form.Get("game")); err == nil && n.opening == nil {
		return rules.Name
	}
	return n.Games[0].ID()
}

func (n NewGame) value(field, preset string) string { return cmp.Or(n.Form.Get(field), preset) }

// level starts a little above the weakest, where most people get a game.
func (n NewGame) level(rules *engine.Rules) string {
	return n.value(LevelField(rules.ID()), strconv.Itoa(min(2, rules.Computer.Levels())))
}

func (n NewGame) hasOptions() bool {
	return n.Form.Has("rated") || n.Form.Get(StartField(n.game())) != "" || n.Form.Get("clock") != "" || n.Form.Has("public") || n.Form.Has("no-takebacks")
}

// picture is the starting position, or else one that shows the game off.
func (n NewGame) picture(page Page, rules *engine.Rules) protocol.Position {
	if n.opening != nil {
		return protocol.PositionOf(*n.opening)
	}
	return positionAfter(rules, page.textOr("game."+rules.Name+".showcase", ""))
}

// positionAfter plays a transcript from a game's messages. A test sees that each is legal.
func positionAfter(rules *engine.Rules, transcript string) protocol.Position {
	history, err := rules.Replay(transcript)
	if err != nil {
		history = rules.Begin()
	}
	return protocol.PositionOf(history)
}

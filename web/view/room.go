package view

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// Table is a game as anyone may see it. It holds nothing that leads to the room's invite.
type Table struct {
	Rules    *engine.Rules
	Snapshot protocol.Snapshot
	// Seat is the viewer's.
	Seat protocol.Seat
	// Path is the room's or the watch link's, without the prefix. The socket is below it.
	Path string
}

// Room is a table as those with the invite see it.
type Room struct {
	Table
	ID, WatchID string
	Viewer      protocol.Player
	// Addresses are the ways for others to reach the site, and Via is the one chosen.
	Addresses   []Address
	Via         Address
	CanReinvite bool
	// EventID is set for the players of a club event's game.
	EventID string
	// Chat is false with nobody to chat with, or when the host has turned it off.
	Chat bool
	// Practice allows hints: no other person's result is at stake.
	Practice bool
}

// Address is a way to reach the site.
type Address struct {
	// Base includes any path prefix.
	Base string
	// LAN says that it works on this network only.
	LAN bool
}

// start is what the scripts need before the socket has opened.
func (t Table) start(page Page) map[string]any {
	turns := [2]string{t.toMove(page, engine.First), t.toMove(page, engine.Second)}
	return map[string]any{"path": t.Path, "seat": t.Seat, "snapshot": t.Snapshot, "turns": turns}
}

// toMove uses the game's own words where it has some.
func (t Table) toMove(page Page, side engine.Side) string {
	plain := page.T("room.to_move", "Side", page.SideName(t.Rules, side))
	return page.textOr(fmt.Sprintf("game.%s.turn%d", t.Rules.Name, side), plain)
}

// headline stands until the scripts have a fuller one.
func (t Table) headline(page Page) string {
	switch {
	case t.Snapshot.Result != nil:
		return page.T("room.over")
	case t.hasFreeSeat():
		return page.T("table.waiting")
	}
	return t.toMove(page, t.Snapshot.Turn)
}

func (t Table) playerName(page Page, side engine.Side) string {
	if occupant := t.Snapshot.Players[side]; occupant != nil {
		return page.PlayerName(occupant.Player)
	}
	return page.T("table.free_seat")
}

func (t Table) hasFreeSeat() bool { return slices.Contains(t.Snapshot.Players[:], nil) }

func (t Table) timeControl() string { return clockName(t.Snapshot.TimeControl) }

// clockName is written as players say it, such as "5+3", or "0:30+0" when it is not whole minutes.
func clockName(control *room.TimeControl) string {
	if control == nil {
		return ""
	}
	initial := strconv.Itoa(control.Initial / 60)
	if seconds := control.Initial % 60; seconds != 0 {
		initial += fmt.Sprintf(":%02d", seconds)
	}
	return initial + "+" + strconv.Itoa(control.Increment)
}

func (t Table) head(page Page, class string) Head {
	game := page.GameName(t.Rules)
	head := Head{
		Title:       game,
		Description: page.T("room.versus", "First", t.playerName(page, engine.First), "Second", t.playerName(page, engine.Second)),
		Unlisted:    !t.Snapshot.Public,
		Styles:      append(BoardStyles(t.Rules), "css/"+class+".css"),
		Scripts:     []string{"js/" + class + ".js"},
		Texts:       []string{"board.", "player.", "table."},
		Class:       class,
	}
	if t.hasFreeSeat() {
		head.Description = page.T("room.come_and_play", "Game", game)
	}
	return head
}

func (r Room) head(page Page) Head {
	head := r.Table.head(page, "room")
	head.Texts = append(head.Texts, "moves.", "play.", "site.offline")
	if r.Seat.Both {
		head.Styles = append(head.Styles, "css/face-to-face.css")
	}
	if r.Snapshot.Event != nil {
		head.Scripts, head.Styles = append(head.Scripts, "js/room/event.js"), append(head.Styles, "css/event/room.css")
		head.Texts = append(head.Texts, "live.")
	}
	if r.Chat {
		head.Scripts = append(head.Scripts, "js/room/chat.js")
	}
	return head
}

func (r Room) inviteURL() string { return r.Via.Base + r.Path }
func (r Room) watchURL() string  { return r.Via.Base + "/w/" + r.WatchID }

func (r Room) embedCode() string {
	return `<iframe src="` + r.watchURL() + `/embed" title="Banmen" width="400" height="560"></iframe>`
}

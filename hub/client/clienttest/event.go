package clienttest

import (
	"context"
	"errors"
	"net/http"
	"strconv"
	"testing"

	"github.com/banmen/banmen/hub/protocol"
)

// Night is a club event, with its organiser and the players who have entered.
type Night struct {
	ID        string
	Organiser *Player
	// Players are by id.
	Players map[string]*Player
	t       testing.TB
}

// Organise makes an event, and enters some new players.
func Organise(t testing.TB, server string, wanted protocol.NewEvent, players int) *Night {
	t.Helper()
	n := &Night{Organiser: Register(t, server, "Organiser"), Players: map[string]*Player{}, t: t}
	var links protocol.EventLinks
	if err := n.Organiser.Do(context.Background(), http.MethodPost, "/api/events", wanted, &links); err != nil {
		t.Fatal(err)
	}
	n.ID = links.ID
	for number := range players {
		n.Enter("Player " + strconv.Itoa(number+1))
	}
	return n
}

// Enter makes a new player and enters them.
func (n *Night) Enter(name string) *Player {
	n.t.Helper()
	player := Register(n.t, n.Organiser.Server, name)
	n.Players[player.ID] = player
	n.Expect("", player, http.MethodPost, "/entries", nil)
	return player
}

// Try makes a request below the event's address, and gives the code of its refusal, if any.
func (n *Night) Try(by *Player, method, path string, body, reply any) (code string) {
	err := by.Do(context.Background(), method, "/api/events/"+n.ID+path, body, reply)
	if refusal, ok := errors.AsType[*protocol.Error](err); ok {
		return refusal.Code
	}
	if err != nil {
		return err.Error()
	}
	return ""
}

// Expect fails the test unless a request is refused with a code, or with an empty one, succeeds.
func (n *Night) Expect(code string, by *Player, method, path string, body any) {
	n.t.Helper()
	if got := n.Try(by, method, path, body, nil); got != code {
		n.t.Fatalf("%s %s with %+v gave %q, not %q", method, path, body, got, code)
	}
}

// Do makes a request as the organiser.
func (n *Night) Do(method, path string, body any) {
	n.t.Helper()
	n.Expect("", n.Organiser, method, path, body)
}

// StartRound pairs the next round.
func (n *Night) StartRound() (round protocol.Round) {
	n.t.Helper()
	if code := n.Try(n.Organiser, http.MethodPost, "/rounds", nil, &round); code != "" {
		n.t.Fatalf("starting a round gave %s", code)
	}
	return round
}

// Look is the event as the organiser sees it.
func (n *Night) Look() (event protocol.Event) {
	n.t.Helper()
	if code := n.Try(n.Organiser, http.MethodGet, "", nil, &event); code != "" {
		n.t.Fatalf("looking at the event gave %s", code)
	}
	return event
}

// Table brings the players of one of a round's boards, counted from 1, to their room.
func (n *Night) Table(round protocol.Round, board int) *Table {
	n.t.Helper()
	game := round.Pairings[board-1]
	table := &Table{ID: game.Room, Players: [2]*Player{n.Players[game.Players[0]], n.Players[game.Players[1]]}}
	table.Rejoin()
	return table
}

package protocol

import (
	"fmt"
	"time"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/room"
)

// EventLinks is the reply to POST /api/events.
type EventLinks struct {
	ID string `json:"id"`
	// URL is where people join.
	URL string `json:"url"`
}

// EventListing is an event in a list.
type EventListing struct {
	ID     string    `json:"id"`
	Name   string    `json:"name"`
	Active time.Time `json:"active"`
}

// Events is the reply to GET /api/me/events.
type Events struct {
	Events []EventListing `json:"events"`
}

// Event is the reply to GET /api/events/ID, and to most changes.
type Event struct {
	ID     string       `json:"id"`
	Name   string       `json:"name"`
	Game   string       `json:"game"`
	System event.System `json:"system"`
	Double bool         `json:"double,omitempty"`
	// Code finds the event from the home page.
	Code    string            `json:"code,omitempty"`
	Version string            `json:"version"`
	Clock   *room.TimeControl `json:"clock,omitempty"`
	room.Conduct
	Approval bool `json:"approval"`
	// Round is the current one, from 1, and Rounds is how many are planned.
	Round       int                `json:"round"`
	Rounds      int                `json:"rounds"`
	Finished    bool               `json:"finished"`
	Organisers  []string           `json:"organisers"`
	Entrants    []Entrant          `json:"entrants"`
	Standings   []Standing         `json:"standings"`
	History     []Round            `json:"history"`
	Corrections []event.Correction `json:"corrections"`
}

// Entrant is the reply to POST /api/events/ID/entries.
type Entrant struct {
	event.Entrant
	Name string `json:"name"`
}

// Round is the reply to POST /api/events/ID/rounds.
type Round struct {
	Number int `json:"number"`
	// Pairings show a room's invite only to its players and the organisers.
	Pairings []event.Pairing `json:"pairings"`
	// Bye is the first of Byes. There are more only in a round robin that someone has left.
	Bye  *string  `json:"bye"`
	Byes []string `json:"byes"`
}

// Standing is one line of the standings. In JSON, each tie-break's value is also a field under its own name.
type Standing struct {
	Rank int `json:"rank"`
	Entrant
	Points    float64          `json:"points"`
	TieBreaks []event.TieBreak `json:"tieBreaks"`
}

// MarshalJSON implements json.Marshaler.
func (s Standing) MarshalJSON() ([]byte, error) {
	type plain Standing
	data, err := json.Marshal(plain(s))
	if err != nil {
		return nil, err
	}
	for _, tieBreak := range s.TieBreaks {
		data = fmt.Appendf(data[:len(data)-1], ",%q:%v}", tieBreak.Name, tieBreak.Value)
	}
	return data, nil
}

// Types of message on an event's socket.
const (
	TypeEvent = "event"
	TypePlace = "place"
)

// EventNews says that an event has changed. It comes at once on a new socket, and a newer one supersedes it.
type EventNews struct {
	Type string `json:"type"`
	// Version differs whenever GET /api/events/ID would.
	Version string `json:"version"`
	Round   int    `json:"round"`
	// Open counts the round's games without a result.
	Open int `json:"open"`
	// Boards are sent only to a socket that asked for them.
	Boards []Board `json:"boards,omitempty"`
}

// Board is one of a round's games as it stands.
type Board struct {
	// Number counts the round's pairings from 1.
	Number int `json:"number"`
	Position
}

// Place tells an entrant where to play. It comes first on an event's socket, and again whenever it changes.
type Place struct {
	Type string `json:"type"`
	// Room is empty unless the viewer has a game on.
	Room string `json:"room"`
}

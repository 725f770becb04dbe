package protocol

import (
	"github.com/banmen/banmen/hub/event"
)

// NewEvent is the body of POST /api/events. Name and Game are required.
type NewEvent struct {
	Name string `json:"name"`
	// NewRoom has the game, and the clock and options of every room. Takebacks are off unless true, and the fields
	// that say who sits down or sees the room are ignored.
	NewRoom
	System event.System `json:"system,omitempty"`
	Double bool         `json:"double,omitempty"`
	event.Settings
}

// NewEntry is the body of POST /api/events/ID/entries.
type NewEntry struct {
	// Name is the caller's in this event. Left out, it is their own.
	Name string `json:"name,omitempty"`
}

// NameList is the body of POST /api/events/ID/names: entrants without a phone.
type NameList struct {
	// Names has one on each line, as a spreadsheet copies them.
	Names string `json:"names"`
}

// EntryChange is the body of PATCH /api/events/ID/entries/PLAYER. Fields left out stay as they are.
type EntryChange struct {
	Status    event.Status `json:"status,omitempty"`
	Name      *string      `json:"name,omitempty"`
	Organiser *bool        `json:"organiser,omitempty"`
	// GiveTo is the entrant who takes this one's place.
	GiveTo string `json:"giveTo,omitempty"`
}

// NewRound is the body of POST /api/events/ID/rounds.
type NewRound struct {
	// Relax allows a pairing that breaks a rule, where no other exists.
	Relax bool `json:"relax,omitempty"`
}

// Swap is the body of POST /api/events/ID/swaps.
type Swap struct {
	Players [2]string `json:"players"`
	Relax   bool      `json:"relax,omitempty"`
}

// Bell is the body of POST /api/events/ID/bell.
type Bell struct {
	Score event.Bell `json:"score"`
}

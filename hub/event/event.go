// Package event is a club event: who has entered, each round's pairings and results, and the standings.
//
// It is pure, and holds player ids, never names. A change is a method on a Clone; after a refusal, drop the clone.
package event

import (
	"slices"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// System is how rounds are paired.
type System string

// The systems.
const (
	Swiss      System = "swiss"
	RoundRobin System = "round-robin"
)

// The limits of an event.
const (
	MaxEntrants           = 512
	MaxRoundRobinEntrants = 64
	MaxRounds             = 30
	MaxCorrections        = 1000
)

// State is a whole event. Its JSON is a stored format.
type State struct {
	// ID is the link for joining.
	ID     string `json:"id"`
	System System `json:"system"`
	// Length is the number of rounds. In a round robin it is 0, unless the organiser cuts it short.
	Length int `json:"length,omitempty"`
	// Double has each pair of a round robin meet twice.
	Double bool `json:"double,omitempty"`
	// Approval makes those who enter wait to be admitted.
	Approval bool `json:"approval,omitempty"`
	room.Conduct
	// Seed draws the lots between pairings that are equally good.
	Seed    uint64         `json:"seed"`
	Scoring engine.Scoring `json:"-"`

	// Organisers starts with the event's maker.
	Organisers []string  `json:"organisers"`
	Entrants   []Entrant `json:"entrants"`
	// Table is a round robin's field at its start, with nobody added to make it even.
	Table       []string     `json:"table,omitempty"`
	Rounds      []Round      `json:"rounds"`
	Corrections []Correction `json:"corrections,omitempty"`
}

// Round is one round's games.
type Round struct {
	Pairings []Pairing `json:"pairings"`
	Byes     []Bye     `json:"byes,omitempty"`
	// Counted says that the bell has gone, and open games are to be scored by the board.
	Counted bool `json:"counted,omitempty"`
	// Void has the watch ids of rooms whose pairings were swapped away.
	Void []string `json:"void,omitempty"`
}

// Pairing is one game.
type Pairing struct {
	// Players are by side.
	Players [2]string `json:"players"`
	// Room and Watch are the room's invite and watch id, and empty on a wooden board.
	Room   string  `json:"room,omitempty"`
	Watch  string  `json:"watch,omitempty"`
	Result *Result `json:"result,omitempty"`
}

// Bye is a round that is won without a game.
type Bye struct {
	Player string `json:"player"`
	// InsteadOf is the opponent in a round robin who has withdrawn, or nobody.
	InsteadOf string `json:"insteadOf,omitempty"`
}

// nobody is the opponent of a player who has the bye.
const nobody = ""

// Correction records that an organiser replaced a result. Round and Board count from 1.
type Correction struct {
	Round int       `json:"round"`
	Board int       `json:"board"`
	From  Result    `json:"from"`
	To    Result    `json:"to"`
	By    string    `json:"by"`
	At    time.Time `json:"at"`
}

// Clone gives a copy that can be changed. Results are shared, as they are only ever replaced.
func (s State) Clone() State {
	s.Organisers, s.Entrants, s.Table = slices.Clone(s.Organisers), slices.Clone(s.Entrants), slices.Clone(s.Table)
	s.Rounds, s.Corrections = slices.Clone(s.Rounds), slices.Clone(s.Corrections)
	for i := range s.Rounds {
		r := &s.Rounds[i]
		r.Pairings, r.Byes, r.Void = slices.Clone(r.Pairings), slices.Clone(r.Byes), slices.Clone(r.Void)
	}
	return s
}

// Current is the latest round, or an empty one before the first.
func (s State) Current() *Round {
	if len(s.Rounds) == 0 {
		return &Round{}
	}
	return &s.Rounds[len(s.Rounds)-1]
}

// Open counts the games without a result.
func (r Round) Open() (count int) {
	for _, pairing := range r.Pairings {
		if pairing.Result == nil {
			count++
		}
	}
	return count
}

// Find gives a player's game and side, or nil.
func (r Round) Find(player string) (*Pairing, engine.Side) {
	for i, pairing := range r.Pairings {
		if side := slices.Index(pairing.Players[:], player); side >= 0 {
			return &r.Pairings[i], engine.Side(side)
		}
	}
	return nil, 0
}

// HasBye reports whether a player has a bye in this round.
func (r Round) HasBye(player string) bool {
	return slices.ContainsFunc(r.Byes, func(bye Bye) bool { return bye.Player == player })
}

// Organises reports whether a player is one of the organisers.
func (s State) Organises(player string) bool { return slices.Contains(s.Organisers, player) }

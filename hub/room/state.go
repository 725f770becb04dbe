// Package room is one room's state machine: seats, a series of games, the clock and offers.
//
// It is pure. Decide takes a state and a command and gives an event or a refusal; Apply gives the next state.
// A live room and one read back from its log apply the same events.
package room

import (
	"github.com/banmen/banmen/engine"
)

// Millis is a span of time, or an instant on a clock that stands still while the server is down.
type Millis int64

// Spans of time.
const (
	Second Millis = 1000
	Minute        = 60 * Second
	Day           = 24 * 60 * Minute
)

// Status is where a room's current game stands.
type Status string

// The statuses.
const (
	Waiting Status = "waiting"
	Playing Status = "playing"
	Over    Status = "over"
)

// Settings are fixed when a room is made.
type Settings struct {
	// TimeControl is nil in a room without clocks.
	TimeControl *TimeControl `json:"timeControl,omitempty"`
	NoTakebacks bool         `json:"noTakebacks,omitempty"`
	Public      bool         `json:"public,omitempty"`
	// Opening is how many of each game's first moves were given, not played.
	Opening int `json:"opening,omitempty"`
	// DrawnBy names the game's option that draws those moves at random, if one does.
	DrawnBy string `json:"drawnBy,omitempty"`
	// Rated games are between claimed names, and change their ratings.
	Rated bool `json:"rated,omitempty"`
}

// State is a room between two events. Its JSON is a stored format: see Encode.
type State struct {
	// ID is the invite, and can be replaced. WatchID only shows the board, and never changes, so stores key on it.
	ID      string `json:"id"`
	WatchID string `json:"watchId"`
	// Seq counts the events applied.
	Seq int `json:"seq"`
	// Maker is empty when the hub paired two strangers.
	Maker    string   `json:"maker,omitempty"`
	Settings Settings `json:"settings"`
	// Fixture is nil outside a club event.
	Fixture *Fixture `json:"fixture,omitempty"`
	// Seats holds player ids by side, and "" for a free seat.
	Seats [2]string `json:"seats"`
	// Rev counts changes of the position.
	Rev int `json:"rev"`
	// HalfPoints is the running score of the series, by the side that each player has now.
	HalfPoints [2]int `json:"halfPoints"`

	// Number counts the games of the series from 1.
	Number  int            `json:"number"`
	GameID  string         `json:"gameId"`
	History engine.History `json:"-"`
	// Undone is the transcript that redo would play again.
	Undone string  `json:"undone,omitempty"`
	Result *Result `json:"result,omitempty"`

	// Left is each side's time at MovedAt, when the position last changed.
	Left    [2]Millis `json:"left"`
	MovedAt Millis    `json:"movedAt"`

	Offer *Offer `json:"offer,omitempty"`
	// Rebuffs counts each side's recent offers that came to nothing.
	Rebuffs [2]int `json:"rebuffs"`
}

// Begin starts the first game of a room whose ids, settings and seats are filled in.
func (s State) Begin(opening engine.History, gameID string, now Millis) State {
	s.Settings.Opening = opening.Len()
	return s.nextGame(opening, gameID, now)
}

func (s State) nextGame(opening engine.History, gameID string, now Millis) State {
	s.Number++
	s.GameID, s.History, s.Undone, s.Result = gameID, opening, "", nil
	s.Offer, s.Rebuffs = nil, [2]int{}
	s.MovedAt = now
	if control := s.Settings.TimeControl; control != nil {
		s.Left = [2]Millis{control.initial(), control.initial()}
	}
	return s
}

// Status derives where the game stands.
func (s State) Status() Status {
	switch {
	case s.Result != nil:
		return Over
	case !s.seatsFilled():
		return Waiting
	}
	return Playing
}

// Turn is the side to move.
func (s State) Turn() engine.Side { return s.History.Game().Turn() }

// Underway reports whether each side has moved. From then on clocks run, and the game cannot be aborted.
func (s State) Underway() bool { return s.hasMoved(engine.First) && s.hasMoved(engine.Second) }

func (s State) hasMoved(side engine.Side) bool { return s.History.LastBy(side) >= s.Settings.Opening }

// Untouched reports whether no move stands in this room, in this game or an earlier one.
func (s State) Untouched() bool { return s.Number == 1 && s.History.Len() == s.Settings.Opening }

// Unplayed reports whether nobody has ever moved in this room, not even a move that was taken back. Only new games have
// then added to Rev.
func (s State) Unplayed() bool { return s.Rev == s.Number-1 }

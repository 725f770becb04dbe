package protocol

import (
	"cmp"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// Position is a game as far as its moves tell it.
type Position struct {
	Game string `json:"game"`
	// Variant, in a game with a handicap, is what to give as the game wherever Moves is replayed.
	Variant string      `json:"variant,omitempty"`
	Width   int         `json:"width"`
	Height  int         `json:"height"`
	Board   string      `json:"board"`
	Turn    engine.Side `json:"turn"`
	Legal   []string    `json:"legal"`
	Moves   string      `json:"moves"`
	// Sheet is the moves with spaces between, in strict turns from side 0, and "-" for a pass: see engine.History.Sheet.
	Sheet string `json:"sheet"`
	// Counts is each side's discs, in a game that counts something.
	Counts *[2]int `json:"counts,omitempty"`
	// Result is set once the game is over.
	Result *room.Result `json:"result,omitempty"`
}

// PositionOf describes the end of a history, with a result only if the rules gave one.
func PositionOf(history engine.History) Position {
	rules, game := history.Rules(), history.Game()
	position := Position{
		Game:    rules.Name,
		Variant: rules.Variant(),
		Width:   rules.Width,
		Height:  rules.Height,
		Board:   game.Board(),
		Turn:    game.Turn(),
		Legal:   game.Legal(),
		Moves:   history.Transcript(),
		Sheet:   history.SheetLine(),
		Result:  room.ResultOf(game),
	}
	if position.Legal == nil {
		position.Legal = []string{}
	}
	if counter, ok := game.(engine.Counter); ok {
		position.Counts = new(counter.Counts())
	}
	return position
}

// RulesID names the game and its start, for engine.Catalog.Find.
func (p Position) RulesID() string { return cmp.Or(p.Variant, p.Game) }

// Player is someone as others see them.
type Player struct {
	ID   string `json:"id"`
	Name string `json:"name"`
	Bot  bool   `json:"bot,omitempty"`
	// Claimed says that the name is theirs alone, and that they have a profile.
	Claimed bool `json:"claimed,omitempty"`
	// Computer is the level of the built-in computer player. Its Name is in English, so pages make their own.
	Computer int `json:"computer,omitempty"`
}

// Occupant is a player in a seat.
type Occupant struct {
	Player
	Online bool `json:"online"`
	// ClaimIn is the time until the opponent may claim the game from this absent player; 0 means now.
	ClaimIn *room.Millis `json:"claimIn,omitempty"`
	// Rating is set in a rated room.
	Rating *Rating `json:"rating,omitempty"`
}

// Snapshot is a whole room at one instant. It names neither the invite nor the watch link, and is the same for every viewer.
type Snapshot struct {
	Type   string      `json:"type"`
	Rev    int         `json:"rev"`
	Status room.Status `json:"status"`
	Position
	// Players has nil for a free seat.
	Players    [2]*Occupant `json:"players"`
	Spectators int          `json:"spectators"`
	// Number counts the room's games from 1. Series is their running score, by the sides of this game.
	Number int         `json:"number"`
	Series [2]float64  `json:"series"`
	Offer  *room.Offer `json:"offer,omitempty"`
	// Underway says that each side has moved: the game cannot be aborted, and while it is on, the clock of Turn runs.
	Underway bool            `json:"underway,omitempty"`
	Clock    *[2]room.Millis `json:"clock,omitempty"`
	room.Settings
	CanRedo bool `json:"canRedo,omitempty"`
	// Event is set in a game of a club event.
	Event *EventGame `json:"event,omitempty"`
	// Replay is the id of the finished game in the archive.
	Replay string `json:"replay,omitempty"`
}

// EventGame is what a club event adds to a room.
type EventGame struct {
	room.Conduct
	// MoveIn is the time that the side to move has for this move, while no clock runs.
	MoveIn *room.Millis `json:"moveIn,omitempty"`
}

// NewSnapshot describes a room at an instant.
func NewSnapshot(state room.State, players [2]*Occupant, spectators int, now room.Millis) Snapshot {
	snapshot := Snapshot{
		Type:       TypeSnapshot,
		Rev:        state.Rev,
		Status:     state.Status(),
		Position:   PositionOf(state.History),
		Players:    players,
		Spectators: spectators,
		Number:     state.Number,
		Series:     [2]float64{float64(state.HalfPoints[0]) / 2, float64(state.HalfPoints[1]) / 2},
		Offer:      state.Offer,
		Underway:   state.Underway(),
		Settings:   state.Settings,
		CanRedo:    state.Undone != "",
	}
	snapshot.Result = state.Result
	if snapshot.Status != room.Playing {
		snapshot.Legal = []string{}
	}
	if state.Settings.TimeControl != nil {
		snapshot.Clock = new(state.ClockAt(now))
	}
	if state.Fixture != nil {
		snapshot.Event = &EventGame{Conduct: state.Fixture.Conduct}
		if due, limited := state.MoveDue(); limited {
			snapshot.Event.MoveIn = new(max(0, due-now))
		}
	}
	if state.Result.Counts() {
		snapshot.Replay = state.GameID
	}
	return snapshot
}

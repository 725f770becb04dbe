package protocol

import (
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// NewPlayer is the body of POST /api/players.
type NewPlayer struct {
	Name string `json:"name"`
	Bot  bool   `json:"bot,omitempty"`
}

// Credentials is the reply to POST /api/players.
type Credentials struct {
	ID    string `json:"id"`
	Token string `json:"token"`
}

// NewRoom is the body of POST /api/rooms. Only Game is required.
type NewRoom struct {
	Game string `json:"game"`
	// Side is the caller's; nil is random, except under a handicap.
	Side  *engine.Side      `json:"side,omitempty"`
	Clock *room.TimeControl `json:"clock,omitempty"`
	// Takebacks is on unless false.
	Takebacks *bool `json:"takebacks,omitempty"`
	Public    bool  `json:"public,omitempty"`
	// Rated is for two claimed names, and turns takebacks off.
	Rated bool `json:"rated,omitempty"`
	// Moves is a transcript that every game in the room starts from.
	Moves string `json:"moves,omitempty"`
	// Options are the game's own, such as {"handicap": 2} or {"opening": 8} in Reversi.
	Options engine.Choices `json:"options,omitempty"`

	// At most one of the rest says who else sits down.

	// Computer is the level of the computer opponent.
	Computer *int `json:"computer,omitempty"`
	// Opponent is the id of a bot that waits in the lobby.
	Opponent string `json:"opponent,omitempty"`
	// Both gives the caller both seats, for two players on one device.
	Both bool `json:"both,omitempty"`
	// Seated, when false, leaves both seats for other people.
	Seated *bool `json:"seated,omitempty"`
}

// RoomLinks is the reply to POST /api/rooms.
type RoomLinks struct {
	ID string `json:"id"`
	// URL is the invite.
	URL string `json:"url"`
	// WatchURL shows the board, without the seats or the chat.
	WatchURL string `json:"watchUrl"`
}

// RoomCode is the reply to POST /api/rooms/ID/code.
type RoomCode struct {
	Code string `json:"code"`
	// ExpiresIn is in seconds.
	ExpiresIn int `json:"expiresIn"`
}

// Positions is the reply to GET /api/positions: the start, then the position after each move of a transcript.
type Positions struct {
	Positions []Position `json:"positions"`
}

// PositionsOf describes every position of a history.
func PositionsOf(history engine.History) Positions {
	partial := history.Rules().Begin()
	positions := []Position{PositionOf(partial)}
	for _, move := range history.Moves() {
		partial, _ = partial.Play(move) // Legal when it joined the history.
		positions = append(positions, PositionOf(partial))
	}
	return Positions{Positions: positions}
}

// Rooms is the reply to GET /api/me/rooms.
type Rooms struct {
	Rooms []Listing `json:"rooms"`
}

// Values is the reply to GET /api/values: every legal move, best first.
type Values struct {
	Values []engine.MoveValue `json:"values"`
}

// ReviewLine is one line of the reply to GET /api/review: a Verdict for each move, then Done.
// A reply that ends without Done was cut short.
type ReviewLine struct {
	Verdict *engine.Verdict `json:"verdict,omitempty"`
	Done    bool            `json:"done,omitempty"`
	// TurningPoint, beside Done, is the index of the move where the game turned, if it did.
	TurningPoint *int `json:"turningPoint,omitempty"`
}

// Package protocol has the messages that cross the sockets and the HTTP API, as docs/protocol.md describes them.
package protocol

import (
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// MaxFrame is the largest message that a client may send, in bytes.
const MaxFrame = 4096

// Close codes. After any code but CloseGone, a client should come back.
const (
	// CloseRestart says that the server is stopping.
	CloseRestart = 1012
	// CloseTryAgain says that the client fell too far behind, or that the store is down.
	CloseTryAgain = 1013
	// CloseTurnedOut says that this visitor is no longer let in. Coming back tells why.
	CloseTurnedOut = 4401
	// CloseGone says that this address no longer leads to the room.
	CloseGone = 4410
)

// Types of message from the server.
const (
	TypeSeat     = "seat"
	TypeSnapshot = "snapshot"
	TypeChat     = "chat"
	TypeError    = "error"
	TypePong     = "pong"
)

// Seat tells a viewer where they sit.
type Seat struct {
	Type string `json:"type"`
	// Side is nil for a spectator.
	Side *engine.Side `json:"side"`
	// Both marks two players on one device.
	Both bool `json:"both,omitempty"`
}

// SeatOf is a player's place in a room.
func SeatOf(state room.State, player string) Seat {
	if side, seated := state.SideOf(player); seated {
		return Seat{Type: TypeSeat, Side: &side, Both: state.OneDevice()}
	}
	return Seat{Type: TypeSeat}
}

// Chat is one line of a room's chat.
type Chat struct {
	Type string `json:"type"`
	// ID grows with each line. Recent lines come again on every new socket, so skip those that you have.
	ID     int64  `json:"id"`
	Player string `json:"player"`
	Name   string `json:"name"`
	// Text is in the reader's language when the line is a Phrase.
	Text      string `json:"text"`
	Phrase    string `json:"phrase,omitempty"`
	Spectator bool   `json:"spectator,omitempty"`
}

// Phrases are the set lines of chat. The translation of each is "phrase." and its name.
var Phrases = []string{"hello", "good_luck", "nice_move", "oops", "good_game", "thanks"}

// Error refuses a message, or with no Type and no Refused, an HTTP request.
type Error struct {
	Type    string   `json:"type,omitempty"`
	Code    string   `json:"code"`
	Message string   `json:"message"`
	Refused *Refused `json:"refused,omitempty"`
	// RetryAfter is how many seconds to wait, where waiting helps.
	RetryAfter int `json:"retryAfter,omitempty"`
}

func (e *Error) Error() string { return e.Message }

// Refused echoes enough of a message to tell which it was.
type Refused struct {
	Type string `json:"type"`
	Rev  *int   `json:"rev,omitempty"`
}

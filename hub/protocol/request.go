package protocol

import (
	"strconv"
	"unicode/utf8"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/room"
)

// Types of message from a client, besides TypeChat and the room's actions.
const (
	// TypePing asks for a TypePong. A page cannot see the socket's own pings, so this is how it notices silence.
	TypePing = "ping"
)

// Why a message cannot be understood.
var (
	ErrNotJSON = problem.New("bad_message.json", "A message must be one JSON object in a text frame, with fields of the right types.")
	ErrNoMove  = problem.New("bad_message.move", "This message needs “move”, such as \"f5\".")
	ErrNoRev   = problem.New("bad_message.rev", "This message needs the “rev” of the position that it is for.")
)

// Request is any message from a client. Each type uses a few of the fields.
type Request struct {
	Type   string        `json:"type"`
	Move   *string       `json:"move,omitempty"`
	Rev    *int          `json:"rev,omitempty"`
	What   room.Proposal `json:"what,omitempty"`
	Text   string        `json:"text,omitempty"`
	Phrase string        `json:"phrase,omitempty"`

	// The lobby's fields.
	Game  string            `json:"game,omitempty"`
	Clock *room.TimeControl `json:"clock,omitempty"`
	// Bots lets quick play pair the seeker with a bot.
	Bots bool `json:"bots,omitempty"`
	// Rated seeks a rated game, against a near rating.
	Rated bool `json:"rated,omitempty"`
}

// ParseRequest reads a frame. Even with an error, the request has what could be read, for the refusal to echo.
func ParseRequest(frame []byte) (Request, error) {
	var request Request
	if json.Unmarshal(frame, &request) == nil && utf8.Valid(frame) {
		return request, nil
	}
	var fields map[string]json.RawMessage
	request = Request{}
	// What cannot be read is left out of the echo.
	_ = json.Unmarshal(frame, &fields)
	_ = json.Unmarshal(fields["type"], &request.Type)
	if rev, err := strconv.Atoi(string(fields["rev"])); err == nil {
		request.Rev = &rev
	}
	return request, ErrNotJSON
}

// Command is the request as a room's command, still without its sender and time.
func (r Request) Command() (room.Command, error) {
	command := room.Command{Action: room.Action(r.Type), What: r.What}
	switch command.Action {
	case room.Sit, room.Resign, room.Abort, room.Claim:
		return command, nil
	case room.Propose, room.Accept, room.Decline, room.Withdraw:
		if !r.What.Valid() {
			return command, room.ErrUnknownOffer
		}
		return command, nil
	case room.Move:
		if r.Move == nil {
			return command, ErrNoMove
		}
		command.Move = *r.Move
		fallthrough
	case room.Undo, room.Redo:
		if r.Rev == nil {
			return command, ErrNoRev
		}
		command.Rev = *r.Rev
		return command, nil
	}
	return command, room.ErrUnknownAction
}

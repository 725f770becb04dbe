package protocol

import (
	"bytes"

	"github.com/segmentio/encoding/json"
)

// ParseMessage reads a frame from the server, as a pointer to the struct for its type. It is nil for any other type.
func ParseMessage(frame []byte) (message any, err error) {
	header := struct {
		Type string `json:"type"`
	}{Type: TypeSnapshot}
	// Most frames are snapshots, and need not be read twice.
	if !bytes.HasPrefix(frame, []byte(`{"type":"snapshot"`)) {
		header.Type = ""
		if err := json.Unmarshal(frame, &header); err != nil {
			return nil, err
		}
	}
	if fresh := messageTypes[header.Type]; fresh != nil {
		message = fresh()
		err = json.Unmarshal(frame, message)
	}
	return message, err
}

var messageTypes = map[string]func() any{
	TypeSeat:     fresh[Seat],
	TypeSnapshot: fresh[Snapshot],
	TypeChat:     fresh[Chat],
	TypeError:    fresh[Error],
	TypeLobby:    fresh[Lobby],
	TypeSeeking:  fresh[Seeking],
	TypeEvent:    fresh[EventNews],
	TypePlace:    fresh[Place],
	TypePaired:   fresh[Paired],
}

func fresh[Message any]() any { return new(Message) }

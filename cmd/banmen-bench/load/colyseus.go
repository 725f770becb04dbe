package load

import (
	"context"
	"fmt"

	"github.com/gorilla/websocket"
)

// The first byte of a Colyseus frame, and MessagePack's mark for a short string.
const (
	colyseusJoin    = 10
	colyseusMessage = 13
	colyseusState   = 14
	colyseusPatch   = 15
	shortString     = 0xa0
)

// Colyseus makes rooms in _peers/colyseus.js.
func Colyseus(server string) Host {
	return func(ctx context.Context, _ Script) (Room, error) {
		type reservation struct{ ProcessID, RoomID, SessionID string }
		var maker reservation
		err := post(ctx, server, "/matchmake/create/tictactoe", map[string]any{}, &maker)
		return func(ctx context.Context, who int) (Socket, error) {
			seat := maker
			if who != 0 {
				if err := post(ctx, server, "/matchmake/joinById/"+maker.RoomID, map[string]any{}, &seat); err != nil {
					return nil, err
				}
			}
			socket := new(colyseusSocket)
			return socket, socket.dial(ctx, fmt.Sprintf("%s/%s/%s?sessionId=%s", server, seat.ProcessID, seat.RoomID, seat.SessionID))
		}, err
	}
}

type colyseusSocket struct{ plainSocket }

func (s *colyseusSocket) Next() (int, error) {
	frame, err := s.read()
	switch {
	case err != nil:
		return 0, err
	case frame[0] == colyseusJoin:
		if err := s.write(websocket.BinaryMessage, []byte{colyseusJoin}); err != nil {
			return 0, err
		}
		return s.Next()
	case frame[0] == colyseusState:
		return 0, nil
	case frame[0] == colyseusPatch:
		return int(s.steps.Add(1)), nil
	}
	return 0, fmt.Errorf("unexpected frame from Colyseus: %q", frame)
}

func (s *colyseusSocket) Send(step Step) error {
	frame := []byte{colyseusMessage}
	for _, text := range []string{string(step.Action), step.Move} {
		frame = append(append(frame, shortString|byte(len(text))), text...)
	}
	return s.write(websocket.BinaryMessage, frame)
}

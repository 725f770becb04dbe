package load

import (
	"bytes"
	"context"
	"fmt"
	"strconv"

	"github.com/gorilla/websocket"
)

// How Socket.IO's frames begin.
const (
	ioOpen    = "0"
	ioPing    = "2"
	ioPong    = "3"
	ioConnect = "40/tictactoe,"
	ioEvent   = "42/tictactoe,"
)

// BoardgameIO makes rooms in _peers/boardgameio.js.
func BoardgameIO(server string) Host {
	return func(ctx context.Context, _ Script) (Room, error) {
		var match struct{ MatchID string }
		err := post(ctx, server, "/games/tictactoe/create", map[string]any{"numPlayers": 2}, &match)
		return func(ctx context.Context, who int) (Socket, error) {
			socket := &boardgameSocket{match: match.MatchID, player: "null"}
			if who != Spectator {
				var seat struct{ PlayerCredentials string }
				wanted := map[string]any{"playerID": strconv.Itoa(who), "playerName": "Player"}
				if err := post(ctx, server, "/games/tictactoe/"+match.MatchID+"/join", wanted, &seat); err != nil {
					return nil, err
				}
				socket.player, socket.credentials = fmt.Sprintf(`"%d"`, who), seat.PlayerCredentials
			}
			return socket, socket.dial(ctx, server+"/socket.io/?EIO=4&transport=websocket")
		}, err
	}
}

type boardgameSocket struct {
	plainSocket
	match, credentials string
	// player is in JSON.
	player string
}

func (s *boardgameSocket) Next() (int, error) {
	for {
		frame, err := s.read()
		begins := func(prefix string) bool { return bytes.HasPrefix(frame, []byte(prefix)) }
		switch {
		case err != nil, begins(ioEvent + `["matchData"`):
		case begins(ioEvent + `["update"`):
			return int(s.steps.Add(1)), nil
		case begins(ioEvent + `["sync"`):
			return 0, nil
		case begins(ioOpen):
			err = s.printf(ioConnect)
		case begins(ioConnect):
			err = s.printf(ioEvent+`["sync",%q,%s,%q,2]`, s.match, s.player, s.credentials)
		case begins(ioPing):
			err = s.printf(ioPong)
		default:
			err = fmt.Errorf("unexpected frame from boardgame.io: %q", frame)
		}
		if err != nil {
			return 0, err
		}
	}
}

func (s *boardgameSocket) Send(step Step) error {
	return s.printf(ioEvent+`["update",{"type":"MAKE_MOVE","payload":{"type":%q,"args":[%q],"playerID":%s,"credentials":%q}},%d,%q,%[3]s]`,
		step.Action, step.Move, s.player, s.credentials, s.steps.Load(), s.match)
}

func (s *boardgameSocket) printf(format string, args ...any) error {
	return s.write(websocket.TextMessage, fmt.Appendf(nil, format, args...))
}

package load

import (
	"context"
	"fmt"
	"sync/atomic"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// NewPlayer registers someone at a Banmen server.
func NewPlayer(ctx context.Context, server string) (*client.Client, error) {
	player := &client.Client{Server: server, HTTP: HTTP}
	_, err := player.Register(ctx, protocol.NewPlayer{Name: "Player"})
	return player, err
}

// Banmen makes rooms with these settings, and two new players for each.
func Banmen(server string, settings protocol.NewRoom) Host {
	return banmenAt([2]string{server, server}, settings)
}

// banmenAt has a server for each player. Spectators use the first.
func banmenAt(servers [2]string, settings protocol.NewRoom) Host {
	settings.Side = new(engine.First)
	return func(ctx context.Context, script Script) (_ Room, err error) {
		var people [2]*client.Client
		for who := range people {
			if people[who], err = NewPlayer(ctx, servers[who]); err != nil {
				return nil, err
			}
		}
		links, err := people[0].CreateRoom(ctx, settings)
		stands := &stands{script: script}
		return func(ctx context.Context, who int) (Socket, error) {
			if who == Spectator {
				socket := &spectatorSocket{stands: stands}
				return socket, socket.dial(ctx, servers[0]+string(client.Room(links.ID)))
			}
			conn, err := people[who].Dial(ctx, client.Room(links.ID))
			if err != nil {
				return nil, err
			}
			return &banmenSocket{conn: conn, script: script, wantsSeat: true}, nil
		}, err
	}
}

type banmenSocket struct {
	conn      *client.Conn
	script    Script
	wantsSeat bool
	rev       atomic.Int64
}

func (s *banmenSocket) Next() (int, error) {
	for {
		message, err := s.conn.Next()
		switch message := message.(type) {
		case *protocol.Seat:
			if s.wantsSeat = s.wantsSeat && message.Side == nil; s.wantsSeat {
				err = s.conn.Send(client.Act(room.Sit))
			}
		case *protocol.Snapshot:
			if !s.wantsSeat && err == nil {
				s.rev.Store(int64(message.Rev))
				return s.script.stepsIn(message)
			}
		case *protocol.Error:
			err = message
		}
		if err != nil {
			return 0, err
		}
	}
}

// stepsIn also checks that the game is the one that was played. Rev counts every step but the offers.
func (s Script) stepsIn(snapshot *protocol.Snapshot) (int, error) {
	steps := snapshot.Rev + snapshot.Number - 1
	if snapshot.Offer != nil {
		steps++
	}
	if played := s.at(steps).From; snapshot.Moves != played {
		return 0, fmt.Errorf("a room shows %q after %q was played", snapshot.Moves, played)
	}
	return steps, nil
}

func (s *banmenSocket) Send(step Step) error {
	if step.Action == room.Move {
		return s.conn.Send(client.Move(step.Move, int(s.rev.Load())))
	}
	return s.conn.Send(client.About(step.Action, room.Rematch))
}

func (s *banmenSocket) Close() error { return s.conn.Close() }

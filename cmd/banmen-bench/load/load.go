// Package load plays scripted games against a server, through real sockets, and times them.
// The same players drive Banmen and its peers: only the wire format differs.
package load

import "context"

// Spectator joins a room in place of player 0 or 1.
const Spectator = -1

// Host opens a room, where the players will follow a script.
type Host func(context.Context, Script) (Room, error)

// Room lets someone in. Player 0 comes first, then player 1, then any spectators.
type Room func(ctx context.Context, who int) (Socket, error)

// Socket is one connection to a room.
type Socket interface {
	// Next waits to be shown the room, and gives how many steps it has taken. The first call returns at once.
	Next() (steps int, err error)
	Send(Step) error
	Close() error
}

// Package clienttest has players for tests: clients that fail the test instead of returning errors.
package clienttest

import (
	"context"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// Player is a registered client.
type Player struct {
	*client.Client
	ID string
	t  testing.TB
}

// Anonymous is someone without a token.
func Anonymous(t testing.TB, server string) *Player {
	return &Player{Client: &client.Client{Server: server}, t: t}
}

// Register makes a player.
func Register(t testing.TB, server, name string) *Player {
	t.Helper()
	return RegisterAs(t, server, protocol.NewPlayer{Name: name})
}

// RegisterAs makes a player, who may be a bot.
func RegisterAs(t testing.TB, server string, wanted protocol.NewPlayer) *Player {
	t.Helper()
	p := Anonymous(t, server)
	credentials, err := p.Register(context.Background(), wanted)
	if err != nil {
		t.Fatal(err)
	}
	p.ID = credentials.ID
	return p
}

// At is the same player at another address, such as another node's.
func (p *Player) At(server string) *Player {
	moved := *p.Client
	moved.Server = server
	return &Player{Client: &moved, ID: p.ID, t: p.t}
}

// Open makes a room, with the player on side 0 unless the settings say otherwise.
func (p *Player) Open(settings protocol.NewRoom) protocol.RoomLinks {
	p.t.Helper()
	if settings.Side == nil {
		settings.Side = new(engine.First)
	}
	links, err := p.CreateRoom(context.Background(), settings)
	if err != nil {
		p.t.Fatal(err)
	}
	return links
}

// Look is a room as it is now.
func (p *Player) Look(id string) protocol.Snapshot {
	p.t.Helper()
	snapshot, err := p.Room(context.Background(), id)
	if err != nil {
		p.t.Fatal(err)
	}
	return snapshot
}

// Join opens a socket on a room, and waits for its first snapshot.
func (p *Player) Join(id string) *Viewer {
	p.t.Helper()
	v := p.Connect(client.Room(id))
	v.Await(func(*protocol.Snapshot) bool { return true })
	return v
}

// Table is two players in a room, with a socket each.
type Table struct {
	protocol.RoomLinks
	Players [2]*Player
	Sockets [2]*Viewer
}

// Seat makes two players and a room, and waits until both see their game begin.
func Seat(t testing.TB, server string, settings protocol.NewRoom) *Table {
	t.Helper()
	return Register(t, server, "First").Invite(Register(t, server, "Second"), settings)
}

// Invite is Seat for two players who exist.
func (p *Player) Invite(opponent *Player, settings protocol.NewRoom) *Table {
	p.t.Helper()
	table := &Table{Players: [2]*Player{p, opponent}}
	table.RoomLinks = table.Players[0].Open(settings)
	table.Rejoin()
	table.Sockets[1].Do(client.Act(room.Sit))
	table.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Playing })
	return table
}

// Rejoin gives both players new sockets.
func (table *Table) Rejoin() {
	table.Players[0].t.Helper()
	for i, player := range table.Players {
		table.Sockets[i] = player.Join(table.ID)
	}
}

// Await waits until both players see something, and gives what the first one saw.
func (table *Table) Await(wanted func(*protocol.Snapshot) bool) *protocol.Snapshot {
	table.Players[0].t.Helper()
	table.Sockets[1].Await(wanted)
	return table.Sockets[0].Await(wanted)
}

// Play makes each move of a transcript of squares, as whoever has the turn.
func (table *Table) Play(transcript string) *protocol.Snapshot {
	table.Players[0].t.Helper()
	now := table.Sockets[0].Snapshot
	for _, move := range engine.SplitSquares(transcript) {
		mover, rev := table.Sockets[0], now.Rev
		if *mover.Seat.Side != now.Turn {
			mover = table.Sockets[1]
		}
		mover.Do(client.Move(move, rev))
		now = table.Await(func(s *protocol.Snapshot) bool { return s.Rev > rev })
	}
	return now
}

package clustertest

import (
	"context"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

const (
	// patience is how long a client waits for a silent node before it tries another.
	patience = 2 * time.Second
	// A device leaves its node after one move in movesPerVisit, and never while it waits: that would hide lost news.
	movesPerVisit = 8
)

// knock is always refused. A socket's messages are handled in order, so a move that was not refused before it stood.
var knock = protocol.Request{Type: "knock"}

// device is one socket of a player, on one node at a time.
type device struct {
	t      *testing.T
	game   *game
	number int
	player *clienttest.Player

	node   string
	conn   *client.Conn
	dialed time.Time
	side   engine.Side
	seen   *protocol.Snapshot
}

// visit plays on a node until it is time to move on, or the node fails.
func (d *device) visit(ctx context.Context, node string) {
	dialing, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	d.node, d.dialed, d.seen = node, time.Now(), nil
	var err error
	if d.conn, err = d.player.At(node).Dial(dialing, client.Room(d.game.ID)); err != nil {
		return
	}
	defer d.conn.Close()
	for staying := true; staying && nextBeat(ctx); {
		staying = d.act()
	}
}

func (d *device) act() (staying bool) {
	switch s := d.seen; {
	case s != nil && s.Status == room.Playing && s.Turn == d.side:
		return d.move() && rand.N(movesPerVisit) > 0
	case s != nil && s.Status == room.Over && (s.Offer == nil || s.Offer.By != d.side):
		d.record(step{unknown, positionOf(s), position{rev: s.Rev + 1}}, time.Now()) // It takes the opponent too.
		_, answered := d.exchange(client.About(room.Propose, room.Rematch))
		return answered
	default:
		_, answered := d.exchange()
		return answered
	}
}

// move chooses the same again after a failure, and differently from the player's other device.
func (d *device) move() (answered bool) {
	from, legal := positionOf(d.seen), d.seen.Legal
	move := legal[(rand.New(rand.NewPCG(d.game.seed, uint64(from.rev))).IntN(len(legal))+d.number)%len(legal)]
	called, result := time.Now(), unknown
	refusal, answered := d.exchange(client.Move(move, from.rev))
	switch {
	case refusal == "stale_rev", refusal == "not_playing":
		result = refused
	case refusal == "" && answered:
		result = stood
	case refusal != "" && refusal != "unavailable":
		d.t.Errorf("%s refused %s after %v with %s", d.node, move, from, refusal)
	}
	d.record(step{result, from, from.after(move)}, called)
	return answered
}

// exchange sends any requests, and reads on until the node has dealt with them.
func (d *device) exchange(requests ...protocol.Request) (refusal string, answered bool) {
	conn := d.conn
	defer time.AfterFunc(patience, func() { conn.Close() }).Stop()
	for _, request := range append(requests, knock) {
		_ = conn.Send(request) // A failure shows up in Next.
	}
	for message, err := conn.Next(); err == nil; message, err = conn.Next() {
		switch m := message.(type) {
		case *protocol.Seat:
			d.side = *m.Side
		case *protocol.Snapshot:
			d.see(m)
		case *protocol.Error:
			if m.Refused.Type == knock.Type {
				return refusal, true
			}
			refusal = m.Code
		}
	}
	return refusal, false
}

func (d *device) see(s *protocol.Snapshot) {
	if d.seen != nil && s.Rev < d.seen.Rev {
		d.t.Errorf("%s went back from %v to %v", d.node, positionOf(d.seen), positionOf(s))
	}
	if d.seen == nil || positionOf(s) != positionOf(d.seen) {
		d.record(step{outcome: shown, to: positionOf(s)}, d.dialed)
	}
	if d.seen = s; s.Replay != "" {
		d.game.finished.Store(s.Replay, s.Moves)
	}
}

func (d *device) record(s step, called time.Time) {
	d.game.add(record{step: s, client: d.number, player: d.player.ID, node: d.node, called: called, returned: time.Now()})
}

func positionOf(s *protocol.Snapshot) position { return position{s.Rev, s.Moves} }

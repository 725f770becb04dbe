package hub

import (
	"runtime"
	"slices"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/socket"
)

const (
	// fanOutSlice is how many viewers are served before the server looks for new moves: about a millisecond's work.
	fanOutSlice = 128
	// countEvery is how often a change in the number of spectators is worth a snapshot.
	countEvery = time.Second
)

// The seat messages, encoded once.
var (
	spectatorSeat = encode(protocol.Seat{Type: protocol.TypeSeat})
	bothSeats     = encode(protocol.Seat{Type: protocol.TypeSeat, Side: new(engine.First), Both: true})
	playerSeats   = [2][]byte{
		encode(protocol.Seat{Type: protocol.TypeSeat, Side: new(engine.First)}),
		encode(protocol.Seat{Type: protocol.TypeSeat, Side: new(engine.Second)}),
	}
)

// audience is the state of showing a table to its viewers.
type audience struct {
	serial uint64
	// latest is the snapshot being fanned out to a crowd, and nil at other times.
	latest *socket.Snapshot
	// recount is set while a change in the number of spectators waits to be shown.
	recount *time.Timer
}

func seatMessage(state *room.State, player string) []byte {
	switch seat := protocol.SeatOf(*state, player); {
	case seat.Side == nil:
		return spectatorSeat
	case seat.Both:
		return bothSeats
	default:
		return playerSeats[*seat.Side]
	}
}

func (t *table) encoded(snapshot *protocol.Snapshot) *socket.Snapshot {
	t.serial++
	return &socket.Snapshot{Serial: t.serial, Data: encode(snapshot)}
}

// welcome sends a newcomer the room as it is now.
func (t *table) welcome(c *client) {
	c.Show(t.encoded(new(t.snapshot())), seatMessage(t.state, c.ID))
}

// publish encodes the room once and hands it to everyone, players first. The caller holds mu.
func (t *table) publish() {
	t.pinAttendance()
	snapshot := t.snapshot()
	if t.state.Settings.Public {
		t.hub.lobby.update(t.watchID, t.state.Seq, protocol.Listing{Room: t.state.ID, Snapshot: snapshot})
	}
	if len(t.invited)+len(t.onlookers) == 0 {
		return
	}
	encoded := t.encoded(&snapshot)
	toMove := t.state.Turn() // That player is the one who waits.
	for _, player := range [2]string{t.state.Seats[toMove], t.state.Seats[toMove.Other()]} {
		for _, c := range t.invited[player] {
			c.Show(encoded, seatMessage(t.state, player))
		}
	}
	switch spectators := t.spectators(); {
	case spectators == 0:
	case t.latest != nil:
		t.latest = encoded
	case spectators <= fanOutSlice:
		t.showSpectators(t.viewers(), encoded)
	default:
		t.latest = encoded
		go t.fanOut()
	}
}

func (t *table) viewers() []*client {
	return slices.AppendSeq(slices.Collect(t.invited.all), t.onlookers.all)
}

// showSpectators may be given players too: a socket ignores a snapshot that it already has.
func (t *table) showSpectators(viewers []*client, encoded *socket.Snapshot) {
	for _, c := range viewers {
		c.Show(encoded, spectatorSeat)
	}
}

// fanOut serves a crowd in slices, and goes round until all have the latest snapshot.
func (t *table) fanOut() {
	t.mu.Lock()
	defer t.mu.Unlock()
	for begunWith := (*socket.Snapshot)(nil); begunWith != t.latest; {
		begunWith = t.latest
		for slice := range slices.Chunk(t.viewers(), fanOutSlice) {
			t.showSpectators(slice, t.latest)
			t.mu.Unlock()
			giveWay()
			t.mu.Lock()
		}
	}
	t.latest = nil
}

// giveWay lets a slice's writers finish, then sleeps: the scheduler polls the network only when it has nothing to run.
func giveWay() {
	runtime.Gosched()
	time.Sleep(20 * time.Microsecond)
}

// publishSoon shows a change in the number of spectators, together with any that follow it closely.
func (t *table) publishSoon() {
	if t.recount != nil {
		return
	}
	t.retain()
	t.recount = time.AfterFunc(countEvery, func() {
		defer t.release()
		t.mu.Lock()
		defer t.mu.Unlock()
		t.recount = nil
		t.publish()
	})
}

package hub

import (
	"cmp"
	"errors"
	"sync"
	"sync/atomic"

	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

// table is a room in memory, with everyone at it. It has no goroutine of its own: each command runs on its sender's.
type table struct {
	hub     *Hub
	watchID string
	// holds is guarded by hub.mu.
	holds int

	// turn is held from deciding a command until its event is stored and shown. As a channel, it goes to those
	// who wait in the order that they came, so a move that arrived in time beats the flag.
	turn chan struct{}
	// current is false until the room is loaded, and again after a failed append.
	current atomic.Bool

	// mu guards the rest, and is never held while waiting for the store or a socket.
	// Changing state takes both turn and mu, so either is enough to read it.
	mu    sync.Mutex
	state *room.State
	presence
	audience
	chat     chat
	autonomy autonomy
	// remote is nil outside a cluster.
	remote *remote
}

func newTable(h *Hub, watchID string) *table {
	t := &table{hub: h, watchID: watchID, turn: make(chan struct{}, 1)}
	if h.shared != nil {
		t.remote = &remote{}
	}
	return t
}

func (t *table) takeTurn() { t.turn <- struct{}{} }
func (t *table) endTurn()  { <-t.turn }

// do decides a command, stores its event, and only then shows it.
func (t *table) do(command room.Command) error {
	command.At = t.hub.clock.Now()
	t.takeTurn()
	defer t.endTurn()
	err := t.try(command)
	if err != nil && t.remote != nil {
		return t.tryAgain(command, err)
	}
	return err
}

func (t *table) try(command room.Command) error {
	if err := t.load(); err != nil {
		return err
	}
	t.addPresence(&command)
	if flag := (room.Command{Action: room.Flag, At: command.At, Lag: command.Lag}); command.Action != room.Flag && t.state.Overdue(flag) {
		if err := t.commit(flag); err != nil {
			return err
		}
	}
	return t.commit(command)
}

func (t *table) commit(command room.Command) error {
	switch {
	case command.Action == room.Reinvite:
		command.FreshID = newID()
	case command.What == room.Rematch:
		command.FreshID = newGameID()
	}
	event, err := t.state.Decide(command)
	if err == nil {
		err = t.hub.redraw(t.state, &event)
	}
	if err != nil {
		return err
	}
	next, err := t.state.Apply(event)
	if err != nil {
		return err
	}
	switch err := t.hub.store.Append(event, &next); {
	case errors.Is(err, store.ErrConflict):
		return err
	case err != nil:
		return t.recover(&next, err)
	}
	t.spread(event, &next)
	return t.adopt(&next, madeHere)
}

// recover finds out whether an append that failed has landed all the same.
func (t *table) recover(next *room.State, cause error) error {
	t.hub.clock.SetPaused(true) // Nobody can move, so nobody is charged until a heartbeat gets through.
	t.current.Store(false)
	failure := t.hub.stored(cause)
	if t.load() == nil && t.state.Same(*next) {
		return nil
	}
	return failure
}

func (t *table) ensureLoaded() error {
	if t.current.Load() {
		return nil
	}
	t.takeTurn()
	defer t.endTurn()
	return t.load()
}

// load reads the room from the store, unless the copy here is current. The caller has the turn.
func (t *table) load() error {
	if t.current.Load() {
		return nil
	}
	t.listen()
	state, err := t.hub.store.Room(t.watchID)
	if errors.Is(err, store.ErrNotFound) && t.state != nil {
		t.vanish()
	}
	if err != nil {
		return t.hub.found(err, ErrNoRoom)
	}
	if t.state == nil {
		if t.chat.lines, err = t.hub.store.Chat(t.watchID); err != nil {
			return t.hub.stored(err)
		}
		if err := t.loadElsewhere(); err != nil {
			return err
		}
	}
	return t.adopt(&state, readBack)
}

// origin is where a state came from.
type origin bool

const (
	madeHere origin = true
	readBack origin = false
)

// adopt makes a stored state the room's own, and shows it. The caller has the turn.
func (t *table) adopt(next *room.State, from origin) error {
	if next.Fixture != nil {
		t.hub.tellEvent(next) // First, so that whoever sees the game end finds it in the standings.
	}
	arrivals, err := t.lookUpArrivals(next)
	ratings, unread := t.lookUpRatings(next)
	err = cmp.Or(err, unread)
	t.current.Store(err == nil)
	if err != nil {
		return err
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	previous := t.state
	t.state, t.ratings = next, ratings
	if t.remote != nil {
		t.remote.inCharge = from == madeHere
	}
	t.reseat(arrivals)
	if len(arrivals) > 0 && next.Fixture != nil {
		t.chat.renamed(t.seatedByID()) // Stored lines come with their speakers' own names.
	}
	if previous != nil && previous.ID != next.ID {
		t.dismissInvited()
	}
	t.publish()
	t.keepGoing()
	return nil
}

package hub

import (
	"sync"
	"time"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
)

// ErrNoEvent answers a link that leads to no event.
var ErrNoEvent = problem.New("not_found.event", "There is no such event. The link may be mistyped, or the event deleted.")

// hallLingers spares a script that asks again and again the reading of every room each time.
const hallLingers = time.Minute

// halls has the events in memory, by id.
type halls struct {
	mu   sync.Mutex
	byID map[string]*hall
}

// Event looks at an event.
func (h *Hub) Event(id string) (protocol.EventView, error) {
	hall, err := h.holdEvent(id)
	if err != nil {
		return protocol.EventView{}, err
	}
	defer hall.release()
	return hall.view(), nil
}

// holdEvent brings an event into memory, where it stays until released.
func (h *Hub) holdEvent(id string) (*hall, error) {
	h.halls.mu.Lock()
	held := h.halls.byID[id]
	fresh := held == nil
	if fresh {
		held = &hall{hub: h, id: id, rooms: event.Rooms{}}
		held.stopListening = h.peers.Listen(eventSubject(id), func([]byte) { held.catchUpSoon() }, nil)
		h.halls.byID[id] = held
	}
	held.holds++
	h.halls.mu.Unlock()

	// The hall is registered before it loads, so that it misses no result in between.
	held.turn.Lock()
	defer held.turn.Unlock()
	if err := held.catchUp(); err != nil {
		held.release()
		return nil, err
	}
	if fresh {
		held.retain()
		time.AfterFunc(hallLingers, held.release)
	}
	return held, nil
}

func (e *hall) retain() {
	e.hub.halls.mu.Lock()
	defer e.hub.halls.mu.Unlock()
	e.holds++
}

func (e *hall) release() {
	e.hub.halls.mu.Lock()
	defer e.hub.halls.mu.Unlock()
	if e.holds--; e.holds == 0 {
		delete(e.hub.halls.byID, e.id)
		e.stopListening()
	}
}

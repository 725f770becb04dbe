package hub

import (
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/socket"
)

const lobbyEvery = time.Second

// lobby is the public rooms, and everyone who is looking for a game.
type lobby struct {
	hub *Hub
	// matching is held while a seek looks among those of a whole cluster.
	matching sync.Mutex

	mu       sync.Mutex
	listings map[string]*listing
	viewers  map[*client]struct{}
	seeks    []*seek
	hosts    []host
	// latest is what viewers were last sent, and changed says that it is out of date.
	latest  *socket.Snapshot
	changed bool
	others  otherLobbies
}

func newLobby(h *Hub) *lobby {
	l := &lobby{hub: h, listings: map[string]*listing{}, viewers: map[*client]struct{}{}, latest: &socket.Snapshot{}, changed: true}
	l.others.stale.Store(h.shared != nil)
	return l
}

// Lobby is what is public just now.
func (h *Hub) Lobby() protocol.Lobby {
	h.lobby.readOthers()
	h.lobby.mu.Lock()
	defer h.lobby.mu.Unlock()
	return h.lobby.describe()
}

// JoinLobby turns a request, whose origin has been checked, into a socket on the lobby. With an error, the request is
// still to be answered.
func (h *Hub) JoinLobby(w http.ResponseWriter, r *http.Request, v Visitor) error {
	h.lobby.readOthers()
	return h.connect(w, r, v, h.lobby, func() {})
}

// refresh sends viewers what has changed. It holds no lock meanwhile, since every move in a public room takes it.
func (l *lobby) refresh() {
	l.exchange()
	latest, viewers := l.tidy()
	// A lobby is several times the size of a room.
	for slice := range slices.Chunk(viewers, fanOutSlice/2) {
		for _, c := range slice {
			c.Show(latest, nil)
		}
		giveWay()
	}
}

// tidy drops deserted rooms, and gives what to show to whom.
func (l *lobby) tidy() (*socket.Snapshot, []*client) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dropDeserted()
	if len(l.viewers) == 0 {
		return nil, nil
	}
	return l.encoded(), slices.Collect(maps.Keys(l.viewers))
}

func (l *lobby) encoded() *socket.Snapshot {
	if l.changed {
		l.latest, l.changed = &socket.Snapshot{Serial: l.latest.Serial + 1, Data: encode(l.describe())}, false
	}
	return l.latest
}

func (l *lobby) enter(c *client) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.viewers[c] = struct{}{}
	c.Show(l.encoded(), nil)
}

func (l *lobby) leave(c *client) {
	l.dropSeekOn(c)
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.viewers, c)
	l.dropHostsOn(c)
}

func (l *lobby) handle(c *client, request protocol.Request) error {
	switch request.Type {
	case protocol.TypeSeek:
		return l.seek(c, request)
	case protocol.TypeCancel:
		l.cancel(c)
		return nil
	case protocol.TypeHost:
		return l.host(c, request.Game)
	}
	return room.ErrUnknownAction
}

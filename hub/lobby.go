package hub

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/socket"
)

const (
	lobbyEvery = time.Second
	// listedFor is how long a public room stays in the lobby with no player in it.
	listedFor = time.Hour

	mostOpenListed = 30
	mostLiveListed = 12
	mostBotsListed = 30
)

// lobby is the public rooms, and everyone who is looking for a game.
type lobby struct {
	hub *Hub

	mu       sync.Mutex
	listings map[string]*listing
	viewers  map[*client]struct{}
	seeks    []*seek
	hosts    []host
	// latest is what viewers were last sent, and changed says that it is out of date.
	latest  *socket.Snapshot
	changed bool
}

type listing struct {
	protocol.Listing
	listed, updated time.Time
}

func newLobby(h *Hub) *lobby {
	return &lobby{hub: h, listings: map[string]*listing{}, viewers: map[*client]struct{}{}, latest: &socket.Snapshot{}, changed: true}
}

// Lobby is what is public just now.
func (h *Hub) Lobby() protocol.Lobby {
	h.lobby.mu.Lock()
	defer h.lobby.mu.Unlock()
	return h.lobby.describe()
}

// JoinLobby turns a request, whose origin has been checked, into a socket on the lobby. With an error, the request is
// still to be answered.
func (h *Hub) JoinLobby(w http.ResponseWriter, r *http.Request, v Visitor) error {
	return h.connect(w, r, v, h.lobby, func() {})
}

func (l *lobby) update(watchID string, fresh protocol.Listing) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.changed = true
	if fresh.Snapshot.Status == room.Over {
		delete(l.listings, watchID)
		return
	}
	now := time.Now()
	if l.listings[watchID] == nil {
		l.listings[watchID] = &listing{listed: now}
	}
	l.listings[watchID].Listing, l.listings[watchID].updated = fresh, now
}

// renamed is for the listings whose rooms have left memory.
func (l *lobby) renamed(players map[string]protocol.Player) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for _, entry := range l.listings {
		for side, occupant := range entry.Snapshot.Players {
			if occupant == nil {
				continue
			}
			if player, ok := players[occupant.ID]; ok {
				shown := *occupant // Earlier readers still have the old one.
				shown.Player = player
				entry.Snapshot.Players[side], l.changed = &shown, true
			}
		}
	}
}

// reconsider has the lobby described afresh, after a ban or its end.
func (l *lobby) reconsider() {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.changed = true
}

func (entry *listing) seatsAny(players map[string]bool) bool {
	return slices.ContainsFunc(entry.Snapshot.Players[:], func(o *protocol.Occupant) bool { return o != nil && players[o.ID] })
}

func (entry *listing) peoplePresent() (count int) {
	for _, player := range entry.Snapshot.Players {
		if player != nil && player.Online && player.Computer == 0 {
			count++
		}
	}
	return count
}

func (l *lobby) describe() protocol.Lobby {
	described := protocol.Lobby{Type: protocol.TypeLobby, Open: []protocol.Listing{}, Live: []protocol.Listing{}, Bots: l.waitingBots()}
	ranked := slices.SortedFunc(maps.Values(l.listings), func(a, b *listing) int {
		return cmp.Or(b.peoplePresent()-a.peoplePresent(), b.listed.Compare(a.listed), cmp.Compare(a.Room, b.Room))
	})
	banned := l.hub.policy.Load().Banned
	for _, entry := range ranked {
		switch waiting := entry.Snapshot.Status == room.Waiting; {
		case entry.seatsAny(banned):
		case waiting && len(described.Open) < mostOpenListed:
			described.Open = append(described.Open, entry.Listing)
		case !waiting && len(described.Live) < mostLiveListed:
			described.Live = append(described.Live, entry.Listing)
		}
	}
	return described
}

// refresh sends viewers what has changed. It holds no lock meanwhile, since every move in a public room takes it.
func (l *lobby) refresh() {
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
	for watchID, entry := range l.listings {
		if entry.peoplePresent() == 0 && time.Since(entry.updated) > listedFor {
			delete(l.listings, watchID)
			l.changed = true
		}
	}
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
	l.mu.Lock()
	defer l.mu.Unlock()
	delete(l.viewers, c)
	l.dropSeekOn(c)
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

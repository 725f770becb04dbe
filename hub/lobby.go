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

type listing struct {
	protocol.Listing
	// Seq is the room's, and Listed is when it first showed here.
	Seq     int
	Listed  time.Time
	updated time.Time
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

func (l *lobby) update(watchID string, seq int, fresh protocol.Listing) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.changed = true
	if fresh.Snapshot.Status == room.Over {
		delete(l.listings, watchID)
		return
	}
	now := time.Now()
	if l.listings[watchID] == nil {
		l.listings[watchID] = &listing{Listed: now}
	}
	entry := l.listings[watchID]
	entry.Listing, entry.Seq, entry.updated = fresh, seq, now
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
	described := protocol.Lobby{Type: protocol.TypeLobby, Open: []protocol.Listing{}, Live: []protocol.Listing{}}
	listings, bots := l.others.merge(l.listings, l.waitingBots())
	for _, watchID := range l.choose(listings) {
		if entry := listings[watchID]; entry.Snapshot.Status == room.Waiting {
			described.Open = append(described.Open, entry.Listing)
		} else {
			described.Live = append(described.Live, entry.Listing)
		}
	}
	described.Bots = bots[:min(len(bots), mostBotsListed)]
	return described
}

// choose gives the watch ids of the listings to show, in order.
func (l *lobby) choose(listings map[string]*listing) (chosen []string) {
	type candidate struct {
		*listing
		watchID string
	}
	ranked := make([]candidate, 0, len(listings))
	for watchID, entry := range listings {
		ranked = append(ranked, candidate{entry, watchID})
	}
	slices.SortFunc(ranked, func(a, b candidate) int {
		return cmp.Or(b.peoplePresent()-a.peoplePresent(), b.Listed.Compare(a.Listed), cmp.Compare(a.Room, b.Room))
	})
	banned := l.hub.policy.Load().Banned
	places := map[room.Status]int{room.Waiting: mostOpenListed, room.Playing: mostLiveListed}
	for _, entry := range ranked {
		if status := entry.Snapshot.Status; places[status] > 0 && !entry.seatsAny(banned) {
			places[status]--
			chosen = append(chosen, entry.watchID)
		}
	}
	return chosen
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

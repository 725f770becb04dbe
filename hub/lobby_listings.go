package hub

import (
	"cmp"
	"slices"
	"time"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

const (
	// listedFor is how long a public room stays in the lobby with no player in it.
	listedFor = time.Hour

	mostOpenListed = 30
	mostLiveListed = 12
	mostBotsListed = 30
)

// listing is a public room, as the lobby last saw it.
type listing struct {
	protocol.Listing
	// Seq is the room's, and Listed is when it first showed here.
	Seq     int
	Listed  time.Time
	updated time.Time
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

func (l *lobby) dropDeserted() {
	for watchID, entry := range l.listings {
		if entry.peoplePresent() == 0 && time.Since(entry.updated) > listedFor {
			delete(l.listings, watchID)
			l.changed = true
		}
	}
}

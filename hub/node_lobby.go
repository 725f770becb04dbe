package hub

import (
	"bytes"
	"cmp"
	"maps"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/banmen/banmen/hub/protocol"
)

const lobbySubject = "the lobby"

// lobbyPart is what one node, or all the others, would show by themselves. Each node pins its own and shows the best of all.
type lobbyPart struct {
	Listings map[string]*listing
	Bots     []protocol.Host
}

// otherLobbies is the rest of a cluster's lobby. It is read only when someone looks.
type otherLobbies struct {
	stale   atomic.Bool
	reading sync.Mutex

	// The rest is guarded by the lobby's mu. pinned is this node's part as the others have it.
	lobbyPart
	pinned []byte
}

// merge adds other listings and bots to these, and changes neither. Of two views of a room, the further on wins, then
// the one that sees people there.
func (part lobbyPart) merge(listings map[string]*listing, bots []protocol.Host) (map[string]*listing, []protocol.Host) {
	for _, bot := range part.Bots {
		if !slices.Contains(bots, bot) {
			bots = append(slices.Clip(bots), bot)
		}
	}
	if len(part.Listings) == 0 {
		return listings, bots
	}
	merged := maps.Clone(part.Listings)
	for watchID, entry := range listings {
		if other := merged[watchID]; other == nil || cmp.Or(entry.Seq-other.Seq, entry.peoplePresent()-other.peoplePresent()) >= 0 {
			merged[watchID] = entry
		}
	}
	return merged, bots
}

// readOthers leaves the lobby as it was if the store fails.
func (l *lobby) readOthers() {
	l.others.reading.Lock()
	defer l.others.reading.Unlock()
	if !l.others.stale.Swap(false) {
		return
	}
	parts, err := l.hub.pinned[lobbyPart](lobbySubject)
	if err != nil {
		l.others.stale.Store(true)
		return
	}
	var all lobbyPart
	for _, part := range parts {
		all.Listings, all.Bots = part.merge(all.Listings, all.Bots)
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.others.lobbyPart, l.changed = all, true
}

// pinOwn shares this node's part. The caller holds mu.
func (l *lobby) pinOwn() {
	if l.hub.shared == nil {
		return
	}
	part := lobbyPart{Listings: map[string]*listing{}, Bots: l.waitingBots()}
	for _, watchID := range l.choose(l.listings) {
		part.Listings[watchID] = l.listings[watchID]
	}
	if note := encode(part); !bytes.Equal(note, l.others.pinned) {
		l.others.pinned = note
		l.hub.peers.Pin(lobbySubject, note)
	}
}

// exchange pins this node's part, and reads the others' if it has viewers.
func (l *lobby) exchange() {
	l.mu.Lock()
	l.pinOwn()
	watched := len(l.viewers) > 0
	l.mu.Unlock()
	if watched {
		l.readOthers()
	}
}

// withoutTables copies the listings that no news reaches, because their rooms have left this node's memory.
func (l *lobby) withoutTables() map[string]listing {
	l.mu.Lock()
	defer l.mu.Unlock()
	deserted := map[string]listing{}
	for watchID, entry := range l.listings {
		if l.hub.liveTable(watchID) == nil {
			deserted[watchID] = *entry
		}
	}
	return deserted
}

// dropOutdated leaves those of them that have changed, or have players, to the node that knows them better.
func (l *lobby) dropOutdated(deserted map[string]listing, heads map[string]int) {
	l.mu.Lock()
	defer l.mu.Unlock()
	for watchID, was := range deserted {
		head, exists := heads[watchID]
		if entry := l.listings[watchID]; entry != nil && entry.updated.Equal(was.updated) && (!exists || head > was.Seq || was.peoplePresent() > 0) {
			delete(l.listings, watchID)
			l.changed = true
		}
	}
}

package hub

import (
	"fmt"
	"slices"

	"github.com/banmen/banmen/hub/store"
)

// mostLooksInVain is how often a seek may be missing from the store before its socket is told so. Until then, word
// that another node has paired it may be on its way.
const mostLooksInVain = 3

func (l *lobby) storeSeek(s *seek) error {
	if l.hub.shared == nil {
		return nil
	}
	stored := store.Seek{ID: s.ID, Player: s.Player, Kind: fmt.Sprint(s.Game, s.Clock, s.Rated), Since: s.Since, Terms: encode(s)}
	err := l.hub.shared.SaveSeek(stored)
	if err != nil {
		l.unstoreSeek(s.ID) // It may have landed.
	}
	return l.hub.stored(err)
}

func (l *lobby) unstoreSeek(id string) {
	if l.hub.shared == nil || id == "" {
		return
	}
	end := func() error {
		_, err := l.hub.shared.EndSeeks(id)
		return l.hub.stored(err)
	}
	if end() != nil {
		l.hub.insist(end)
	}
}

// keepMatchingStored looks among every node's seeks. Another node cannot ping this one's socket, so it does that too.
func (l *lobby) keepMatchingStored(s *seek) {
	defer l.unstoreSeek(s.ID)
	for inVain := 0; l.hub.life.Err() == nil && l.waits(s) && l.stillThere(s); sleep(l.hub.life, widenEvery) {
		partner, stored := l.takeStoredPartner(s)
		if partner != nil {
			l.pair(s, partner)
			return
		}
		if !stored {
			inVain++
		}
		if inVain >= mostLooksInVain {
			l.mu.Lock()
			if l.dropSeek(s.ID) {
				s.client.Send(notSeeking)
			}
			l.mu.Unlock()
		}
	}
}

// takeStoredPartner ends a seek together with its best partner's, if there is one. It reports whether the seek may
// still be in the store.
func (l *lobby) takeStoredPartner(s *seek) (partner *seek, stored bool) {
	// One at a time, or a rush of seeks would all go for the same partner.
	l.matching.Lock()
	defer l.matching.Unlock()
	for l.waits(s) {
		rivals, err := l.hub.shared.Rivals(s.ID)
		if l.hub.stored(err) != nil {
			break
		}
		if partner = s.partnerAmong(decodeEach[*seek](rivals), l.hub.clock.Now()); partner == nil {
			return nil, len(rivals) > 0
		}
		if own := l.ownSeek(partner.ID); own != nil && !l.stillThere(own) {
			continue
		}
		switch taken, err := l.hub.shared.EndSeeks(s.ID, partner.ID); {
		case l.hub.stored(err) != nil:
			return nil, true
		case taken:
			return partner, false
		}
	}
	return nil, true
}

func (l *lobby) ownSeek(id string) *seek {
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := slices.IndexFunc(l.seeks, func(s *seek) bool { return s.ID == id }); i >= 0 {
		return l.seeks[i]
	}
	return nil
}

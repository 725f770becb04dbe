package hub

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// widenEvery is how often a rated seek looks again, with a wider reach.
const widenEvery = time.Second

var (
	nowSeeking = encode(protocol.Seeking{Type: protocol.TypeSeeking, Waiting: true})
	notSeeking = encode(protocol.Seeking{Type: protocol.TypeSeeking})
)

func (l *lobby) seek(c *client, request protocol.Request) error {
	s, err := l.hub.newSeek(c, request)
	if err != nil {
		return err
	}
	if err := l.hub.admitRoom(l.hub.life, &c.Visitor); err != nil {
		return err
	}
	c.seeking.Lock()
	defer c.seeking.Unlock()
	if err := l.storeSeek(s); err != nil {
		return err
	}

	l.mu.Lock()
	defer l.mu.Unlock()
	l.seeks = slices.DeleteFunc(l.seeks, func(earlier *seek) bool {
		if earlier.Player == c.ID && earlier.client != c {
			earlier.client.Send(notSeeking)
		}
		return earlier.Player == c.ID
	})
	l.seeks, c.seekID = append(l.seeks, s), s.ID
	c.Send(nowSeeking)
	// Matching waits for pongs, which this socket's goroutine must stay free to read.
	l.hub.spawn(func() { l.keepMatching(s) })
	return nil
}

func (l *lobby) cancel(c *client) {
	l.dropSeekOn(c)
	c.Send(notSeeking)
}

func (l *lobby) dropSeekOn(c *client) {
	l.mu.Lock()
	id := c.seekID
	l.dropSeek(id)
	l.mu.Unlock()
	l.unstoreSeek(id)
}

// dropSeek needs mu, and reports whether the seek was still there.
func (l *lobby) dropSeek(id string) bool {
	before := len(l.seeks)
	l.seeks = slices.DeleteFunc(l.seeks, func(s *seek) bool { return s.ID == id })
	return len(l.seeks) < before
}

func (l *lobby) waits(s *seek) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Contains(l.seeks, s)
}

// keepMatching looks for a partner once, or for a rated seek, for as long as it waits.
func (l *lobby) keepMatching(s *seek) {
	if l.hub.shared != nil {
		l.keepMatchingStored(s)
		return
	}
	for l.match(s) && s.Rated && l.hub.life.Err() == nil {
		sleep(l.hub.life, widenEvery)
	}
}

// match pairs a seek if it can, and reports whether it still waits.
func (l *lobby) match(s *seek) bool {
	for l.waits(s) {
		l.mu.Lock()
		partner := s.partnerAmong(l.seeks, l.hub.clock.Now())
		l.mu.Unlock()
		if partner == nil {
			return true
		}
		if l.stillThere(partner) && l.stillThere(s) && l.takeBoth(s, partner) {
			l.pair(s, partner)
		}
	}
	return false
}

// stillThere ends a seek whose socket has gone silent.
func (l *lobby) stillThere(s *seek) bool {
	responds := s.client.Responds()
	if !responds {
		s.client.Close(protocol.CloseTryAgain, "no answer")
		l.cancel(s.client)
	}
	return responds
}

// takeBoth ends two seeks at once, unless one has ended already.
func (l *lobby) takeBoth(a, b *seek) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	return slices.Contains(l.seeks, a) && l.dropSeek(b.ID) && l.dropSeek(a.ID)
}

// pairing is the end of two seeks. Room is empty if it could not be stored.
type pairing struct {
	Players, Seeks [2]string
	Room           string
}

func (l *lobby) pair(a, b *seek) {
	if rand.N(2) == 0 {
		a, b = b, a
	}
	paired := pairing{Players: [2]string{a.Player, b.Player}, Seeks: [2]string{a.ID, b.ID}}
	state := room.State{Seats: paired.Players, Settings: room.Settings{Rated: a.Rated, NoTakebacks: a.Rated}}
	if a.Clock != (room.TimeControl{}) {
		state.Settings.TimeControl = new(a.Clock)
	}
	rules, _ := l.hub.games.Find(a.Game) // Both seeks have it, and one was made here.
	if state, err := l.hub.open(rules.Begin(), state); err == nil {
		paired.Room = state.ID
	}
	l.hub.announce(notice{Paired: &paired})
}

// seat tells those of a pair who are on this hub.
func (l *lobby) seat(paired *pairing) {
	for side, id := range paired.Seeks {
		for _, c := range l.hub.clients.of(paired.Players[side]) {
			switch {
			case !l.endSeek(c, id):
			case paired.Room != "":
				c.sendTo(paired.Room)
			default:
				c.Send(notSeeking)
				c.refuse(protocol.Request{Type: protocol.TypeSeek}, ErrUnavailable)
			}
		}
	}
}

// endSeek reports whether a seek is a socket's last. It waits for one being stored, which may be paired at once.
func (l *lobby) endSeek(c *client, id string) bool {
	c.seeking.Lock()
	defer c.seeking.Unlock()
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dropSeek(id)
	return c.seekID == id
}

func (c *client) sendTo(invite string) {
	c.Send(encode(protocol.Paired{Type: protocol.TypePaired, Room: invite}))
}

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

	l.mu.Lock()
	defer l.mu.Unlock()
	l.seeks = slices.DeleteFunc(l.seeks, func(earlier *seek) bool {
		if earlier.ID == c.ID && earlier.client != c {
			earlier.Send(notSeeking)
		}
		return earlier.ID == c.ID
	})
	l.seeks = append(l.seeks, s)
	c.Send(nowSeeking)
	// Matching waits for pongs, which this socket's goroutine must stay free to read.
	l.hub.spawn(func() { l.keepMatching(s) })
	return nil
}

func (l *lobby) cancel(c *client) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.dropSeekOn(c)
	c.Send(notSeeking)
}

func (l *lobby) dropSeekOn(c *client) {
	l.seeks = slices.DeleteFunc(l.seeks, func(s *seek) bool { return s.client == c })
}

// keepMatching looks for a partner once, or for a rated seek, for as long as it waits.
func (l *lobby) keepMatching(s *seek) {
	for l.match(s) && s.rated && l.hub.life.Err() == nil {
		sleep(l.hub.life, widenEvery)
	}
}

// match pairs a seek if it can, and reports whether it still waits.
func (l *lobby) match(s *seek) bool {
	for {
		partner, waiting := l.partnerFor(s)
		if partner == nil {
			return waiting
		}
		if l.stillThere(partner) && l.stillThere(s) && l.takeBoth(s, partner) {
			l.pair(s, partner)
		}
	}
}

// partnerFor is the nearest in rating among the seeks that suit, and of those the one that has waited longest.
func (l *lobby) partnerFor(s *seek) (partner *seek, waiting bool) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.Contains(l.seeks, s) {
		return nil, false
	}
	for _, other := range l.seeks {
		if s.suits(other) && (partner == nil || s.gap(other) < s.gap(partner)) {
			partner = other
		}
	}
	return partner, true
}

// stillThere ends a seek whose socket has gone silent.
func (l *lobby) stillThere(s *seek) bool {
	responds := s.Responds()
	if !responds {
		s.Close(protocol.CloseTryAgain, "no answer")
		l.cancel(s.client)
	}
	return responds
}

// takeBoth ends two seeks at once, unless one has ended already.
func (l *lobby) takeBoth(a, b *seek) bool {
	l.mu.Lock()
	defer l.mu.Unlock()
	if !slices.Contains(l.seeks, a) || !slices.Contains(l.seeks, b) {
		return false
	}
	l.dropSeekOn(a.client)
	l.dropSeekOn(b.client)
	return true
}

func (l *lobby) pair(a, b *seek) {
	if rand.N(2) == 0 {
		a, b = b, a
	}
	state := room.State{Seats: [2]string{a.ID, b.ID}, Settings: room.Settings{Rated: a.rated, NoTakebacks: a.rated}}
	if a.clock != (room.TimeControl{}) {
		state.Settings.TimeControl = new(a.clock)
	}
	state, err := l.hub.open(a.rules.Begin(), state)
	for _, s := range []*seek{a, b} {
		if err != nil {
			s.Send(notSeeking)
			s.refuse(protocol.Request{Type: protocol.TypeSeek}, err)
		} else {
			s.sendTo(state)
		}
	}
}

func (c *client) sendTo(state room.State) {
	c.Send(encode(protocol.Paired{Type: protocol.TypePaired, Room: state.ID}))
}

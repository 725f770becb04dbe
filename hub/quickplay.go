package hub

import (
	"math/rand/v2"
	"slices"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// seek is a player waiting for quick play. A player has at most one, and it ends with its socket.
type seek struct {
	*client
	rules *engine.Rules
	// clock is zero for none.
	clock       room.TimeControl
	acceptsBots bool
}

var (
	nowSeeking = encode(protocol.Seeking{Type: protocol.TypeSeeking, Waiting: true})
	notSeeking = encode(protocol.Seeking{Type: protocol.TypeSeeking})
)

func (s *seek) suits(other *seek) bool {
	return s.ID != other.ID && s.rules == other.rules && s.clock == other.clock &&
		(s.acceptsBots || !other.Bot) && (other.acceptsBots || !s.Bot)
}

func (l *lobby) seek(c *client, request protocol.Request) error {
	rules, err := l.hub.games.Find(request.Game)
	if err != nil {
		return err
	}
	if err := request.Clock.Validate(); err != nil {
		return err
	}
	if err := l.hub.admitRoom(l.hub.life, &c.Visitor); err != nil {
		return err
	}
	s := &seek{client: c, rules: rules, acceptsBots: request.Bots || c.Bot}
	if request.Clock != nil {
		s.clock = *request.Clock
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
	l.hub.spawn(func() { l.match(s) })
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

// match pairs a seek with the one that has waited longest among those that suit it and are still there.
func (l *lobby) match(s *seek) {
	for partner := l.partnerFor(s); partner != nil; partner = l.partnerFor(s) {
		if !partner.Responds() {
			partner.Close(protocol.CloseTryAgain, "no answer")
			l.cancel(partner.client)
		} else if l.takeBoth(s, partner) {
			l.pair(s, partner)
		}
	}
}

func (l *lobby) partnerFor(s *seek) *seek {
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := slices.IndexFunc(l.seeks, s.suits); i >= 0 && slices.Contains(l.seeks, s) {
		return l.seeks[i]
	}
	return nil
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
	state := room.State{Seats: [2]string{a.ID, b.ID}}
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

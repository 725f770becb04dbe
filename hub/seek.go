package hub

import (
	"math"
	"time"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/rating"
	"github.com/banmen/banmen/hub/room"
)

// seek is a player waiting for quick play. A player has at most one, and it ends with its socket.
type seek struct {
	// client is nil for a seek on another node.
	client *client

	ID, Player, Game string
	// Clock is zero for none.
	Clock                   room.TimeControl
	Bot, AcceptsBots, Rated bool
	// Rating is 0 unless the seek is rated, so that unrated seeks are all equally near.
	Rating int
	Since  room.Millis
}

var errSeekHandicap = problem.New("bad_request.seek_handicap", "Quick play has no handicaps.")

func (s *seek) suits(other *seek, now room.Millis) bool {
	waited := time.Duration(now-min(s.Since, other.Since)) * time.Millisecond
	return s.Player != other.Player && s.Game == other.Game && s.Clock == other.Clock &&
		(s.AcceptsBots || !other.Bot) && (other.AcceptsBots || !s.Bot) &&
		s.Rated == other.Rated && s.gap(other) <= rating.Reach(waited)
}

func (s *seek) gap(other *seek) float64 { return math.Abs(float64(s.Rating - other.Rating)) }

// partnerAmong is the nearest in rating among the seeks that suit, and of those the one that has waited longest.
func (s *seek) partnerAmong(seeks []*seek, now room.Millis) (partner *seek) {
	for _, other := range seeks {
		if s.suits(other, now) && (partner == nil || s.gap(other) < s.gap(partner)) {
			partner = other
		}
	}
	return partner
}

// newSeek checks a request for quick play.
func (h *Hub) newSeek(c *client, request protocol.Request) (*seek, error) {
	rules, err := h.games.Find(request.Game)
	switch {
	case err != nil:
		return nil, err
	case rules.Handicapped():
		return nil, errSeekHandicap
	}
	s := &seek{
		client: c, ID: newID(), Player: c.ID, Game: rules.Name,
		Bot: c.Bot, AcceptsBots: request.Bots || c.Bot, Rated: request.Rated, Since: h.clock.Now(),
	}
	if request.Clock != nil {
		s.Clock = *request.Clock
	}
	if err := request.Clock.Validate(); err != nil || !s.Rated {
		return s, err
	}
	if err := h.requireClaim(c.ID, errRatedGuest); err != nil {
		return nil, err
	}
	rated, err := h.store.Rating(c.ID, rules.Name)
	s.Rating = rated.Value
	return s, h.stored(err)
}

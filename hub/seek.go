package hub

import (
	"math"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/rating"
	"github.com/banmen/banmen/hub/room"
)

// seek is a player waiting for quick play. A player has at most one, and it ends with its socket.
type seek struct {
	*client
	rules *engine.Rules
	// clock is zero for none.
	clock       room.TimeControl
	acceptsBots bool
	rated       bool
	// rating is 0 unless the seek is rated, so that unrated seeks are all equally near.
	rating int
	since  time.Time
}

var errSeekHandicap = problem.New("bad_request.seek_handicap", "Quick play has no handicaps.")

func (s *seek) suits(other *seek) bool {
	return s.ID != other.ID && s.rules == other.rules && s.clock == other.clock &&
		(s.acceptsBots || !other.Bot) && (other.acceptsBots || !s.Bot) &&
		s.rated == other.rated && s.gap(other) <= rating.Reach(max(time.Since(s.since), time.Since(other.since)))
}

func (s *seek) gap(other *seek) float64 { return math.Abs(float64(s.rating - other.rating)) }

// newSeek checks a request for quick play.
func (h *Hub) newSeek(c *client, request protocol.Request) (*seek, error) {
	rules, err := h.games.Find(request.Game)
	switch {
	case err != nil:
		return nil, err
	case rules.Handicapped():
		return nil, errSeekHandicap
	}
	s := &seek{client: c, rules: rules, acceptsBots: request.Bots || c.Bot, rated: request.Rated, since: time.Now()}
	if request.Clock != nil {
		s.clock = *request.Clock
	}
	if err := request.Clock.Validate(); err != nil || !s.rated {
		return s, err
	}
	if err := h.requireClaim(c.ID, errRatedGuest); err != nil {
		return nil, err
	}
	rated, err := h.store.Rating(c.ID, rules.Name)
	s.rating = rated.Value
	return s, h.stored(err)
}

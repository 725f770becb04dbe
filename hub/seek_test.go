package hub

import (
	"strconv"
	"testing"
	"time"

	"github.com/banmen/banmen/hub/protocol"
)

func TestARatedSeekTakesTheNearestRatingWithinReach(t *testing.T) {
	waiting := func(rating int, waited time.Duration) *seek {
		who := &client{Visitor: Visitor{Player: protocol.Player{ID: strconv.Itoa(rating)}}}
		return &seek{client: who, rated: true, rating: rating, since: time.Now().Add(-waited)}
	}
	seeker, patient, near, distant := waiting(1500, 0), waiting(1900, time.Minute), waiting(1450, 0), waiting(9000, 0)
	for _, scenario := range []struct {
		others []*seek
		want   *seek
	}{
		{[]*seek{distant}, nil},
		{[]*seek{distant, patient}, patient},
		{[]*seek{patient, near}, near},
	} {
		l := &lobby{seeks: append(scenario.others, seeker)}
		if got, _ := l.partnerFor(seeker); got != scenario.want {
			t.Errorf("took %+v, not %+v", got, scenario.want)
		}
	}
}

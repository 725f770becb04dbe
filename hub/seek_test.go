package hub

import (
	"strconv"
	"testing"

	"github.com/banmen/banmen/hub/room"
)

func TestARatedSeekTakesTheNearestRatingWithinReach(t *testing.T) {
	waiting := func(rating int, waited room.Millis) *seek {
		return &seek{Player: strconv.Itoa(rating), Rated: true, Rating: rating, Since: room.Day - waited}
	}
	seeker, patient, near, distant := waiting(1500, 0), waiting(1900, room.Minute), waiting(1450, 0), waiting(9000, 0)
	for _, scenario := range []struct {
		others []*seek
		want   *seek
	}{
		{[]*seek{distant}, nil},
		{[]*seek{distant, patient}, patient},
		{[]*seek{patient, near}, near},
	} {
		if got := seeker.partnerAmong(append(scenario.others, seeker), room.Day); got != scenario.want {
			t.Errorf("took %+v, not %+v", got, scenario.want)
		}
	}
}

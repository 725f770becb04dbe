package web

import (
	"cmp"
	"math"
	"net/url"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/view"
)

var errQuickPlayNeedsScript = problem.New("bad_request.quick_play", "Quick play needs JavaScript.")

// roomFromForm reads view.NewGame's fields. The hub judges their values.
func roomFromForm(form url.Values) (protocol.NewRoom, error) {
	wanted := protocol.NewRoom{
		Game:      form.Get("game"),
		Clock:     clockFromForm(form),
		Moves:     form.Get("moves"),
		Opponent:  form.Get("bot"),
		Public:    form.Has("public"),
		Takebacks: new(!form.Has("no-takebacks")),
	}
	if side := form.Get("side"); side != "" {
		wanted.Side = new(engine.Side(number(side, 1)))
	}
	if option, value, chosen := strings.Cut(form.Get(view.StartField(wanted.Game)), "="); chosen {
		wanted.Options = engine.Choices{option: number(value, 1)}
	}
	switch form.Get("with") {
	case view.WithFriend:
		// The box is hidden for other opponents, though it may still be ticked.
		if wanted.Rated = form.Has("rated"); wanted.Rated {
			wanted.Takebacks = nil
		}
	case view.WithComputer:
		wanted.Computer = new(number(form.Get(view.LevelField(wanted.Game)), 1))
	case view.WithOneDevice:
		wanted.Both = true
	case view.WithAnyone:
		return wanted, errQuickPlayNeedsScript
	}
	return wanted, nil
}

func clockFromForm(form url.Values) *room.TimeControl {
	switch initial, increment, _ := strings.Cut(form.Get("clock"), "+"); initial {
	case "":
		return nil
	case view.CustomClock:
		return &room.TimeControl{Initial: number(form.Get("minutes"), 60), Increment: number(cmp.Or(form.Get("increment"), "0"), 1)}
	default:
		return &room.TimeControl{Initial: number(initial, 60), Increment: number(increment, 1)}
	}
}

// number is a typed amount times a unit, rounded. Anything else is -1, which no setting accepts.
func number(typed string, unit float64) int {
	amount, err := strconv.ParseFloat(strings.TrimSpace(norm.NFKC.String(typed)), 64)
	if amount *= unit; err == nil && 0 <= amount && amount < math.MaxInt32 {
		return int(math.Round(amount))
	}
	return -1
}

package rating

import (
	"math"
	"time"
)

const (
	// period is the time without games that counts as one of the paper's rating periods.
	period = 5 * 24 * time.Hour
	// settled is the largest deviation of a rating that is no longer provisional.
	settled = 110
)

// Standing is a rating as of a player's last game. Each game is a rating period of its own.
type Standing struct {
	Rating
	Games int
	Last  time.Time
}

// Newcomer has played no rated game.
var Newcomer = Standing{Rating: Unrated}

// At is the rating with the doubt that idle time has added.
func (s Standing) At(now time.Time) Rating {
	idle := max(0, float64(now.Sub(s.Last))/float64(period))
	s.Deviation = min(math.Sqrt(square(s.Deviation)+idle*s.doubtPerPeriod()), Unrated.Deviation)
	return s.Rating
}

func (s Standing) doubtPerPeriod() float64 { return square(scale * s.Volatility) }

// SettledUntil is when idleness will make the rating provisional again. If it still is, that is in the past.
func (s Standing) SettledUntil() time.Time {
	if s.Deviation > settled {
		return time.Time{}
	}
	const longest = 3650 // Periods, far short of overflowing a Duration.
	periods := min((square(settled)-square(s.Deviation))/s.doubtPerPeriod(), longest)
	return s.Last.Add(time.Duration(periods * float64(period)))
}

// Play gives both standings after a game in which the first scored 1, ½ or 0.
func Play(before [2]Standing, score float64, now time.Time) (after [2]Standing) {
	for side, scored := range []float64{score, 1 - score} {
		result := Result{Opponent: before[1-side].At(now), Score: scored}
		after[side] = Standing{Rating: before[side].At(now).After(result), Games: before[side].Games + 1, Last: now}
	}
	return after
}

// Reach is how far apart two ratings may be for quick play, after the longer of two waits.
func Reach(waited time.Duration) float64 { return 100 + 25*waited.Seconds() }

package rating

import (
	"math"
	"testing"
	"time"

	"pgregory.net/rapid"
)

func TestTheWorkedExampleInGlickmansPaper(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(
		Result{Rating{Value: 1400, Deviation: 30}, 1},
		Result{Rating{Value: 1550, Deviation: 100}, 0},
		Result{Rating{Value: 1700, Deviation: 300}, 0},
	)
	// The paper rounds each step to four places, which moves its rating by 0.01.
	if math.Abs(got.Value-1464.06) > 0.015 || math.Abs(got.Deviation-151.52) > 0.005 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestAWinNeverCostsAndALossNeverPays(t *testing.T) {
	standing := rapid.Custom(func(t *rapid.T) Standing {
		return Standing{Rating: Rating{
			rapid.Float64Range(-500, 3500).Draw(t, "value"), rapid.Float64Range(20, 350).Draw(t, "deviation"), rapid.Float64Range(0.01, 0.2).Draw(t, "volatility"),
		}}
	})
	rapid.Check(t, func(t *rapid.T) {
		before := [2]Standing{standing.Draw(t, "winner"), standing.Draw(t, "loser")}
		after := Play(before, 1, time.Time{}.Add(time.Duration(rapid.IntRange(0, 20_000).Draw(t, "idle"))*time.Hour))
		sane := func(s Standing) bool {
			return 0 < s.Deviation && s.Deviation <= 350 && 0 < s.Volatility && s.Volatility < 1
		}
		if gained, lost := after[0].Value >= before[0].Value, after[1].Value <= before[1].Value; !gained || !lost || !sane(after[0]) || !sane(after[1]) {
			t.Fatalf("%+v became %+v", before, after)
		}
	})
}

func TestARatingSettlesWithPlayAndUnsettlesWithIdleness(t *testing.T) {
	now := time.Date(2027, 1, 1, 0, 0, 0, 0, time.UTC)
	pair := [2]Standing{Newcomer, Newcomer}
	for !pair[0].SettledUntil().After(now) {
		pair = Play(pair, float64(pair[0].Games%2), now)
	}
	if pair[0].Games < 10 || pair[0].Games > 15 {
		t.Errorf("settled after %d games", pair[0].Games)
	}
	if doubt := pair[0].At(pair[0].SettledUntil()).Deviation; math.Abs(doubt-settled) > 0.001 {
		t.Errorf("turned provisional at a deviation of %v", doubt)
	}
}

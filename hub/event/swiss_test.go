package event

import (
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

// flaws are a round's, the weightiest first: repeats, second byes, imbalances, the bye's score, score gaps, and
// sides that do not alternate.
type flaws [6]float64

func (f flaws) plus(other flaws) flaws {
	for i := range f {
		f[i] += other[i]
	}
	return f
}

// judge weighs games and byes straight from the rounds before them.
type judge struct {
	met             map[[2]string]float64
	points          map[string]float64
	balance, latest map[string]int
}

func newJudge(rounds []Round) judge {
	j := judge{met: map[[2]string]float64{}, points: map[string]float64{}, balance: sides(rounds), latest: map[string]int{}}
	for _, round := range rounds {
		for _, game := range round.Pairings {
			for side, player := range game.Players {
				j.met[[2]string{player, game.Players[1-side]}]++
				j.points[player] += game.Result.Points[side]
				j.latest[player] = side + 1
			}
		}
		for _, bye := range round.Byes {
			j.met[[2]string{bye.Player}]++
			j.points[bye.Player]++
		}
	}
	return j
}

func (j judge) bye(player string) flaws {
	return flaws{1: j.met[[2]string{player}], 3: j.points[player]}
}

// game gives the first side to whoever has had it less, as the manual says.
func (j judge) game(first, second string) flaws {
	if j.balance[first] > j.balance[second] {
		return flaws{99}
	}
	gap := j.points[first] - j.points[second]
	return flaws{
		0: j.met[[2]string{first, second}],
		2: float64(count(j.balance[first]+1 > 2) + count(j.balance[second]-1 < -2)),
		4: gap * gap,
		5: float64(count(j.latest[first] == 1) + count(j.latest[second] == 2)),
	}
}

// least tries every pairing of some players.
func (j judge) least(players []string) flaws {
	if len(players) == 0 {
		return flaws{}
	}
	var options []flaws
	if len(players)%2 == 1 {
		options = append(options, j.bye(players[0]).plus(j.least(players[1:])))
	}
	for i := 1; i < len(players); i++ {
		rest := j.least(slices.Concat(players[1:i], players[i+1:]))
		options = append(options, rest.plus(j.game(players[0], players[i])), rest.plus(j.game(players[i], players[0])))
	}
	return slices.MinFunc(options, func(a, b flaws) int { return slices.Compare(a[:], b[:]) })
}

func TestSwissPairsAsWellAsBruteForceOrSaysWhichRuleWouldBreak(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := night(t, Swiss, rapid.IntRange(3, 8).Draw(t, "players"))
		s.Seed = rapid.Uint64().Draw(t, "seed")
		for number := range 9 {
			if number == 2 && rapid.Bool().Draw(t, "latecomer") {
				must(t, s.Enter("late"))
			}
			if rapid.IntRange(0, 3).Draw(t, "rest") == 0 {
				must(t, s.SetStatus(boss, strconv.Itoa(number%3), Resting))
			}
			j, field := newJudge(s.Rounds), s.having(Active)
			want := j.least(field)
			var broken error
			if i := slices.IndexFunc(want[:3], func(flaw float64) bool { return flaw > 0 }); i >= 0 {
				broken = []error{ErrWouldRepeat, ErrWouldRepeatBye, ErrWouldUnbalance}[i]
			}
			refused(t, new(s.Clone()).StartRound(false), broken)
			must(t, s.StartRound(broken != nil))

			var got flaws
			var seated []string
			for _, game := range s.Current().Pairings {
				got, seated = got.plus(j.game(game.Players[0], game.Players[1])), append(seated, game.Players[:]...)
			}
			for _, bye := range s.Current().Byes {
				got, seated = got.plus(j.bye(bye.Player)), append(seated, bye.Player)
			}
			if slices.Sort(seated); got != want || !slices.Equal(seated, field) {
				t.Fatalf("round %d seats %v of %v with flaws %v, where %v is possible", number+1, seated, field, got, want)
			}
			finishRound(t, s, func() int { return 32 + 8*rapid.IntRange(-1, 1).Draw(t, "lead") })
		}
	})
}

func playedSwiss(t failer, players, rounds int) *State {
	s, random := night(t, Swiss, players), rand.New(rand.NewPCG(1, 2))
	for range rounds {
		must(t, s.StartRound(false))
		finishRound(t, s, func() int { return 28 + random.IntN(9) })
	}
	return s
}

func TestALargeSwissKeepsSidesBalanced(t *testing.T) { requireBalance(t, playedSwiss(t, 61, 12)) }

func BenchmarkSwiss(b *testing.B) {
	for _, size := range [][2]int{{256, 0}, {256, 4}, {255, 10}, {MaxEntrants - 1, MaxRounds - 1}} {
		b.Run(strconv.Itoa(size[0])+"players/round"+strconv.Itoa(size[1]+1), func(b *testing.B) {
			s := playedSwiss(b, size[0], size[1])
			for b.Loop() {
				must(b, new(s.Clone()).StartRound(false))
			}
		})
	}
}

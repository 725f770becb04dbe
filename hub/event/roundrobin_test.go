package event

import (
	"errors"
	"strconv"
	"testing"

	"pgregory.net/rapid"
)

func gamesBySide(s *State) map[[2]string]int {
	games := map[[2]string]int{}
	for _, round := range s.Rounds {
		for _, game := range round.Pairings {
			games[game.Players]++
		}
	}
	return games
}

func TestEveryoneMeetsEveryoneInTheFewestRounds(t *testing.T) {
	for players := 2; players <= 17; players++ {
		for cycles := 1; cycles <= 2; cycles++ {
			s := night(t, RoundRobin, players)
			s.Double = cycles == 2
			rounds := cycles * (players - 1 + players%2)
			for range rounds {
				if s.Planned() != rounds {
					t.Fatalf("%d players plan %d rounds, not %d", players, s.Planned(), rounds)
				}
				must(t, s.StartRound(false))
				requireBalance(t, s)
				finishRound(t, s, func() int { return 32 })
			}
			refused(t, s.StartRound(false), ErrFinished)
			games := gamesBySide(s)
			for game, times := range games {
				if times != 1 || games[[2]string{game[1], game[0]}] != cycles-1 {
					t.Fatalf("%d players in %d cycles: %v", players, cycles, games)
				}
			}
			if len(games) != cycles*players*(players-1)/2 {
				t.Fatalf("%d players had %d games", players, len(games))
			}
		}
	}
}

func TestAWithdrawalFromARoundRobinLeavesByesAndAddsNoRound(t *testing.T) {
	for players := 4; players <= 9; players++ {
		s := night(t, RoundRobin, players)
		rounds := s.Planned()
		for range rounds {
			must(t, s.StartRound(false))
			finishRound(t, s, func() int { return 32 })
			must(t, s.SetStatus(boss, "0", Withdrawn))
		}
		if !s.Finished() {
			t.Errorf("%d players need more than %d rounds", players, rounds)
		}
	}
}

func TestAnUntidyRoundRobinStillGivesEveryoneTheSameChances(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := night(t, RoundRobin, rapid.IntRange(4, 9).Draw(t, "players"))
		s.Double, s.Seed = rapid.Bool().Draw(t, "double"), rapid.Uint64().Draw(t, "seed")
		relaxed := false
		for !s.Finished() {
			if len(s.Rounds) < 3 {
				switch player := strconv.Itoa(len(s.Rounds)); rapid.IntRange(0, 3).Draw(t, "mishap") {
				case 1:
					must(t, s.Enter("late"+player))
				case 2:
					must(t, s.SetStatus(boss, player, Resting))
				case 3:
					must(t, s.SetStatus(boss, "3", Withdrawn))
				}
			}
			err := s.StartRound(false)
			if errors.Is(err, ErrAllResting) {
				must(t, s.SetStatus(boss, s.having(Resting)[0], Active))
				err = s.StartRound(false)
			}
			if errors.Is(err, ErrWouldUnbalance) {
				err, relaxed = s.StartRound(true), true
			}
			if must(t, err); !relaxed {
				requireBalance(t, s)
			}
			if finishRound(t, s, func() int { return 32 }); len(s.Rounds) > 40 {
				t.Fatalf("it never ends")
			}
		}
		games, chances := gamesBySide(s), map[int]bool{}
		for _, a := range s.having(Active) {
			for _, b := range s.having(Active) {
				if met := games[[2]string{a, b}] + games[[2]string{b, a}]; a != b && met != 1+int(count(s.Double)) {
					t.Fatalf("%s and %s met %d times", a, b, met)
				}
			}
			rounds := 0
			for _, round := range s.Rounds {
				rounds += int(count(round.includes(a)))
			}
			chances[rounds] = true
		}
		if len(chances) != 1 {
			t.Fatalf("players had these numbers of games and byes: %v", chances)
		}
	})
}

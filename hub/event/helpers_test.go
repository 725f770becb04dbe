package event

import (
	"errors"
	"strconv"
	"time"

	"github.com/banmen/banmen/engine/reversi"
)

type failer interface {
	Helper()
	Fatalf(format string, args ...any)
}

const boss = "boss"

func must(t failer, err error) {
	t.Helper()
	refused(t, err, nil)
}

func refused(t failer, err, want error) {
	t.Helper()
	if !errors.Is(err, want) {
		t.Fatalf("got %v, want %v", err, want)
	}
}

// night is a Reversi event whose players are "0", "1" and so on.
func night(t failer, system System, players int) *State {
	t.Helper()
	s := &State{System: system, Scoring: reversi.Rules().EventScoring(), Organisers: []string{boss}}
	must(t, s.Begin(Settings{Rounds: new(MaxRounds)}))
	for player := range players {
		must(t, s.Enter(strconv.Itoa(player)))
	}
	return s
}

// finishRound gives each open game of the current round the first side's discs.
func finishRound(t failer, s *State, discs func() int) {
	t.Helper()
	for board, game := range s.Current().Pairings {
		if game.Result == nil {
			first := discs()
			must(t, s.Rule(len(s.Rounds), board+1, Ruling{Discs: &[2]int{first, 64 - first}}, boss, time.Time{}))
		}
	}
}

// sides counts, apart from the code under test, each player's games as the first side less those as the second.
func sides(rounds []Round) map[string]int {
	balance := map[string]int{}
	for _, round := range rounds {
		for _, game := range round.Pairings {
			balance[game.Players[0]]++
			balance[game.Players[1]]--
		}
	}
	return balance
}

func requireBalance(t failer, s *State) {
	t.Helper()
	for player, balance := range sides(s.Rounds) {
		if balance < -2 || balance > 2 {
			t.Fatalf("the sides of %s differ by %d after %+v", player, balance, s.Rounds)
		}
	}
}

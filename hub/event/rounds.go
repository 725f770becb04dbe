package event

import (
	"math/rand/v2"
	"slices"
)

// StartRound pairs the next round. Where every pairing breaks a rule it says which, and with relax it breaks as
// little as it can.
func (s *State) StartRound(relax bool) error {
	switch open := s.Current().Open(); {
	case open > 0:
		return ErrUnfinished.With("Number", open)
	case s.Finished():
		return ErrFinished
	case len(s.having(Active)) < 2 && (s.System == Swiss || len(s.Rounds) == 0):
		return ErrTooFew
	}
	round := s.pairRound(relax)
	if round.empty() {
		// Only the balance of sides, or a rest, can hold back a game that is owed.
		if round = s.pairRound(true); round.empty() {
			return ErrAllResting
		}
	}
	if err := s.brokenRule(round); err != nil && !relax {
		return err
	}
	s.Rounds, s.Paused = append(s.Rounds, round), false
	for _, player := range s.having(Resting) {
		s.entrant(player).Status = Active
	}
	return nil
}

func (r Round) empty() bool { return len(r.Pairings)+len(r.Byes) == 0 }

func (s *State) pairRound(relax bool) Round {
	if s.System == Swiss {
		return s.pairSwiss()
	}
	if len(s.Rounds) == 0 {
		if s.Table = s.drawLots(slices.Concat(s.having(Active), s.having(Resting))); len(s.Table)%2 == 1 {
			s.Table = append(s.Table, nobody)
		}
	}
	return s.pairRoundRobin(relax)
}

func (s State) drawLots(players []string) []string {
	lots := rand.New(rand.NewPCG(s.Seed, uint64(len(s.Rounds))))
	lots.Shuffle(len(players), func(a, b int) { players[a], players[b] = players[b], players[a] })
	return players
}

// brokenRule is the weightiest rule that a next round would break.
func (s State) brokenRule(next Round) error {
	records, allowed := s.records(), 1+int(count(s.Double))
	switch {
	case slices.ContainsFunc(next.Pairings, func(p Pairing) bool { return records[p.Players[0]].met[p.Players[1]] >= allowed }):
		return ErrWouldRepeat
	case slices.ContainsFunc(next.Byes, func(b Bye) bool { return records[b.Player].met[b.InsteadOf] >= allowed }):
		return ErrWouldRepeatBye
	case slices.ContainsFunc(next.Pairings, func(p Pairing) bool { return unbalanced(records[p.Players[0]], records[p.Players[1]]) > 0 }):
		return ErrWouldUnbalance
	}
	return nil
}

// Swap exchanges two players in the current round: two opponents change sides, and someone left out can step in.
// The games that change lose their rooms. begun says whether a room has seen a move.
func (s *State) Swap(a, b string, relax bool, begun func(watch string) bool) error {
	round := s.Current()
	if a == b || !s.StatusOf(a).Playing() || !s.StatusOf(b).Playing() {
		return ErrCannotSwap
	}
	round.exchange(a, b)
	var changed Round
	for i, game := range round.Pairings {
		switch {
		case !slices.Contains(game.Players[:], a) && !slices.Contains(game.Players[:], b):
			continue
		case game.Result != nil || game.Watch != "" && begun(game.Watch):
			return ErrCannotSwap
		case game.Watch != "":
			round.Void = append(round.Void, game.Watch)
		}
		round.Pairings[i] = Pairing{Players: game.Players}
		changed.Pairings = append(changed.Pairings, game)
	}
	if changed.empty() || round.Counted {
		return ErrCannotSwap
	}
	if relax {
		return nil
	}
	changed.Byes = slices.DeleteFunc(slices.Clone(round.Byes), func(bye Bye) bool { return bye.Player != a && bye.Player != b })
	earlier := *s
	earlier.Rounds = s.Rounds[:len(s.Rounds)-1]
	return earlier.brokenRule(changed)
}

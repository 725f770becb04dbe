package event

import (
	"fmt"
	"testing"
	"time"

	"github.com/banmen/banmen/engine/tictactoe"
)

// workedNight has five players and two rounds. "1" withdraws after the first, and "4" sits out the second.
func workedNight(t *testing.T) *State {
	s := night(t, Swiss, 5)
	s.Rounds = []Round{{Pairings: []Pairing{{Players: [2]string{"0", "1"}}, {Players: [2]string{"2", "3"}}}, Byes: []Bye{{Player: "4"}}}}
	must(t, s.Rule(1, 1, Ruling{Discs: &[2]int{40, 24}}, boss, time.Time{}))
	must(t, s.Rule(1, 2, Ruling{Result: "draw"}, boss, time.Time{}))
	must(t, s.SetStatus("1", "1", Withdrawn))
	s.Rounds = append(s.Rounds, Round{Pairings: []Pairing{{Players: [2]string{"2", "0"}}}, Byes: []Bye{{Player: "3"}}})
	must(t, s.Rule(2, 1, Ruling{Result: "0-1", Forfeit: true}, boss, time.Time{}))
	return s
}

func expectStandings(t *testing.T, s *State, want ...string) {
	t.Helper()
	var got []string
	for _, line := range s.Standings() {
		text := fmt.Appendf(nil, "%d. %s: %v", line.Rank, line.Player, line.Points)
		for _, tieBreak := range line.TieBreaks {
			text = fmt.Append(text, " ", tieBreak.Value)
		}
		got = append(got, string(text))
	}
	if fmt.Sprintf("%q", got) != fmt.Sprintf("%q", want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestByesAndWithdrawnOpponentsCountAsADrawWithOneself(t *testing.T) {
	expectStandings(t, workedNight(t),
		"1. 0: 2 111 104", // 32 + 6×2, and 64 + 6×½
		"2. 3: 1.5 76 64", // 32 + 6×½, and 32 + 6×1½
		"3. 4: 1 38 32",   // 32 + 6×1
		"4. 2: 0.5 53 32", // 32 + 6×1½, and 0 + 6×2
		"5. 1: 0 36 24",   // 24 + 6×2
	)
}

func TestAGameWithoutDiscsBreaksTiesByOpponentsPoints(t *testing.T) {
	s := workedNight(t)
	s.Scoring = tictactoe.Rules().EventScoring()
	must(t, s.SetStatus(boss, "1", Removed))
	expectStandings(t, s, "1. 0: 2 2.5", "2. 3: 1.5 2", "3. 4: 1 1", "4. 2: 0.5 3.5")
	refused(t, s.Enter("1"), ErrRemoved)
	refused(t, s.Ring(ByDiscs), ErrNoDiscs)
}

func TestThoseWhomNothingSeparatesShareARank(t *testing.T) {
	expectStandings(t, night(t, Swiss, 2), "1. 0: 0 0 0", "1. 1: 0 0 0")
}

func TestAResultThatCannotBeIsRefused(t *testing.T) {
	for want, rulings := range map[error][]Ruling{
		ErrBadResult: {{}, {Result: "2-0"}, {Result: "draw", Forfeit: true}},
		ErrBadDiscs: {
			{Discs: &[2]int{33, 32}}, {Discs: &[2]int{-1, 5}}, {Discs: &[2]int{}}, {Discs: &[2]int{1 << 62, 1 << 62}},
			{Discs: &[2]int{40, 24}, Result: "0-1"}, {Discs: &[2]int{40, 24}, Result: "0-0"},
		},
	} {
		for _, ruling := range rulings {
			refused(t, workedNight(t).Rule(1, 1, ruling, boss, time.Time{}), want)
		}
	}
}

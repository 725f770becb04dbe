package event

import (
	"slices"

	"github.com/banmen/banmen/hub/event/matching"
)

// roundRobin knows which games are still owed. On a tidy night each round is the next of the circle table. After a
// latecomer, a rest or a swap, it is as close to that as the owed games allow, and rounds are added until none is left.
type roundRobin struct {
	// field has those who are playing, then those against whom a game is a bye: the withdrawn, and nobody.
	field   []*record
	playing int
	cycles  int
}

func (s State) roundRobin() roundRobin {
	records := s.records()
	r := roundRobin{cycles: 1 + int(count(s.Double))}
	var gone []*record
	for _, entrant := range s.Entrants {
		switch record := records[entrant.Player]; {
		case entrant.Status.Playing():
			r.field = append(r.field, record)
		case len(record.met) > 0:
			gone = append(gone, record)
		}
	}
	r.playing = len(r.field)
	if slices.Contains(s.Table, nobody) || len(s.Rounds) == 0 && r.playing%2 == 1 {
		gone = append(gone, records[nobody])
	}
	r.field = append(r.field, gone...)
	return r
}

func (r roundRobin) owed(a, b *record) int {
	if a == b {
		return 0
	}
	return max(0, r.cycles-a.met[b.player])
}

// owedByEach counts the rounds that each of the field must still play or have a bye in.
func (r roundRobin) owedByEach() []int {
	owed := make([]int, len(r.field))
	for i, a := range r.field[:r.playing] {
		for _, b := range r.field {
			owed[i] += r.owed(a, b)
		}
	}
	return owed
}

func (r roundRobin) roundsLeft() int { return slices.Max(append(r.owedByEach(), 0)) }

// pairRoundRobin serves first those who owe the most games, since they decide how long the night is.
func (s State) pairRoundRobin(relax bool) (round Round) {
	r, table := s.roundRobin(), circle(s.Table, len(s.Rounds))
	owed := r.owedByEach()
	resting := s.having(Resting)
	mates := matching.Heaviest(len(r.field), func(i, j int) int64 {
		a, b := r.field[i], r.field[j]
		switch {
		case i < r.playing && r.owed(a, b) == 0, slices.Contains(resting, a.player), slices.Contains(resting, b.player):
			return 0
		case j < r.playing && !relax && unbalanced(seat(a, b)) > 0:
			return 0
		}
		tabled := table[[2]string{a.player, b.player}] || table[[2]string{b.player, a.player}]
		return int64((owed[i]+owed[j])*len(r.field)) + count(tabled)
	})
	for i, j := range mates[:r.playing] {
		switch {
		case j < i:
		case j >= r.playing:
			round.Byes = append(round.Byes, Bye{Player: r.field[i].player, InsteadOf: r.field[j].player})
		default:
			round.Pairings = append(round.Pairings, pair(seatByTable(table, r.field[i], r.field[j])))
		}
	}
	return round
}

// seatByTable swaps sides for a return game and otherwise follows the table, as far as the balance allows.
func seatByTable(table map[[2]string]bool, a, b *record) (first, second *record) {
	for _, order := range [][2]*record{{a, b}, {b, a}} {
		first, second = order[0], order[1]
		before := first.firstAgainst[second.player]
		if (before < 0 || before == 0 && table[[2]string{first.player, second.player}]) && unbalanced(first, second) == 0 {
			return first, second
		}
	}
	return seat(a, b)
}

// circle is one round of the table for an even field, as its games by side. The last player stays put while the rest
// turn, and nobody's sides ever differ by more than one.
func circle(field []string, round int) map[[2]string]bool {
	turning := len(field) - 1
	round %= turning
	games := map[[2]string]bool{}
	add := func(a, b int, inOrder bool) {
		if !inOrder {
			a, b = b, a
		}
		games[[2]string{field[a], field[b]}] = true
	}
	add(round, turning, round%2 == 0)
	for step := 1; step <= turning/2; step++ {
		add((round+step)%turning, (round-step+turning)%turning, step%2 == 1)
	}
	return games
}

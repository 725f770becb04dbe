package event

import (
	"cmp"

	"github.com/banmen/banmen/engine"
)

// maxImbalance is the most by which a player's games on the two sides may differ.
const maxImbalance = 2

// record is what pairing needs to know of a player's rounds so far.
type record struct {
	player string
	points float64
	// met counts meetings by opponent. A bye is one with whoever it was instead of.
	met map[string]int
	// balance is games as the first side less games as the second, and last is the latest game's share of it.
	balance, last int
	// firstAgainst is balance by opponent.
	firstAgainst map[string]int
}

// records has one for every entrant, and for nobody.
func (s State) records() map[string]*record {
	records := map[string]*record{}
	for _, entrant := range append([]Entrant{{Player: nobody}}, s.Entrants...) {
		records[entrant.Player] = &record{player: entrant.Player, met: map[string]int{}, firstAgainst: map[string]int{}}
	}
	for _, round := range s.Rounds {
		for _, game := range round.Pairings {
			for _, side := range engine.Sides {
				r, opponent := records[game.Players[side]], game.Players[side.Other()]
				r.last = 1 - 2*int(side)
				r.balance += r.last
				r.firstAgainst[opponent] += r.last
				r.met[opponent]++
				if game.Result != nil {
					r.points += game.Result.Points[side]
				}
			}
		}
		for _, bye := range round.Byes {
			records[bye.Player].points++
			records[bye.Player].met[bye.InsteadOf]++
			records[bye.InsteadOf].met[bye.Player]++
		}
	}
	return records
}

// seat gives the first side to whoever has had it less, and failing that to whoever did not have it last.
func seat(a, b *record) (first, second *record) {
	if cmp.Or(a.balance-b.balance, a.last-b.last) > 0 {
		return b, a
	}
	return a, b
}

// unbalanced counts the players whom a game would take past maxImbalance.
func unbalanced(first, second *record) int64 {
	return count(first.balance >= maxImbalance) + count(second.balance <= -maxImbalance)
}

// sameSideAgain counts the players who would not alternate.
func sameSideAgain(first, second *record) int64 {
	return count(first.last > 0) + count(second.last < 0)
}

func count(condition bool) int64 {
	if condition {
		return 1
	}
	return 0
}

func pair(first, second *record) Pairing {
	return Pairing{Players: [2]string{first.player, second.player}}
}

package event

import (
	"cmp"
	"slices"

	"github.com/banmen/banmen/hub/event/matching"
)

// What a Swiss pairing costs. One unit of each outweighs all that those below it can add up to, within the limits of
// an event.
const (
	costOfAnything   = 1 << 60
	costOfRepeat     = 1 << 54
	costOfSecondBye  = 1 << 48
	costOfImbalance  = 1 << 38
	costOfByeScore   = 1 << 32
	costOfScoreGap   = 1 << 11
	costOfSameSide   = 1
	halvesInOnePoint = 2
)

// pairSwiss finds the cheapest way to pair the whole field, even if that breaks a rule. The leaders come first.
func (s State) pairSwiss() (round Round) {
	records := s.records()
	var field []*record
	for _, player := range s.drawLots(s.having(Active)) {
		field = append(field, records[player])
	}
	slices.SortStableFunc(field, func(a, b *record) int { return cmp.Compare(b.points, a.points) })
	if len(field)%2 == 1 {
		field = append(field, records[nobody])
	}
	// Every pair has an edge, so the heaviest matching leaves nobody out.
	mates := matching.Heaviest(len(field), func(a, b int) int64 { return costOfAnything - cost(field[a], field[b]) })
	for a, b := range mates {
		switch {
		case b < a:
		case field[b].player == nobody:
			round.Byes = []Bye{{Player: field[a].player}}
		default:
			round.Pairings = append(round.Pairings, pair(seat(field[a], field[b])))
		}
	}
	return round
}

func cost(a, b *record) int64 {
	meetings := int64(a.met[b.player])
	if b.player == nobody {
		return meetings*costOfSecondBye + int64(a.points*halvesInOnePoint)*costOfByeScore
	}
	// Squared, two small gaps are better than one large one.
	gap := int64((a.points - b.points) * halvesInOnePoint)
	return meetings*costOfRepeat + unbalanced(seat(a, b))*costOfImbalance + gap*gap*costOfScoreGap + sameSideAgain(seat(a, b))*costOfSameSide
}

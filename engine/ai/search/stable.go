package search

import (
	"math/bits"

	"github.com/banmen/banmen/engine/reversi"
)

// StableSlack is how far below gamma the ceiling must be, were all the opponent's discs stable, to be worth finding.
const StableSlack = 12

// stableCeiling gives the most that the mover can score if the opponent's stable discs keep that below gamma.
func stableCeiling(b reversi.Board, gamma int) (ceiling int, ok bool) {
	if 64-2*bits.OnesCount64(b.Opp)+StableSlack > gamma {
		return 0, false
	}
	ceiling = 64 - 2*bits.OnesCount64(stable(b))
	return ceiling, ceiling < gamma
}

// portableStable finds discs of the opponent that can never flip: along each axis, such a disc is in a full line, or
// next to the edge or to another stable disc.
func portableStable(b reversi.Board) uint64 {
	const notA, notH, inside = 0xfefefefefefefefe, 0x7f7f7f7f7f7f7f7f, 0x00ffffffffffff00
	empty := b.Empty()
	row := inOpenLine(empty, 1, notA, notH) & notA & notH
	column := inOpenLine(empty, 8, notA|notH, notA|notH) & inside
	falling := inOpenLine(empty, 9, notA, notH) & notA & notH & inside
	rising := inOpenLine(empty, 7, notH, notA) & notA & notH & inside
	for s := uint64(0); ; {
		grown := b.Opp &^ (row&^(s<<1|s>>1) | column&^(s<<8|s>>8) | falling&^(s<<9|s>>9) | rising&^(s<<7|s>>7))
		if grown == s {
			return s
		}
		s = grown
	}
}

// inOpenLine spreads the empty squares along an axis. The masks are where a step up or down may land.
func inOpenLine(empty uint64, step uint, upTo, downTo uint64) uint64 {
	for range 7 {
		empty |= empty<<step&upTo | empty>>step&downTo
	}
	return empty
}

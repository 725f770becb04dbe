// Package ai has the computer players of Reversi and tic-tac-toe.
package ai

import (
	"math"

	"github.com/banmen/banmen/engine"
)

// Seat gives a game its computer player.
func Seat(computer engine.Computer, rules *engine.Rules) *engine.Rules {
	rules.Computer = computer
	return rules
}

// compare gives the verdict on a move, all but its grade and the better line.
func compare(by engine.Side, played, best engine.MoveValue) engine.Verdict {
	return engine.Verdict{
		Move:      played.Move,
		By:        by,
		Advantage: by.Lead(played.Score),
		Loss:      max(0, toTenths(best.Score-played.Score)),
		Exact:     played.Exact && best.Exact,
	}
}

// toTenths rounds through an integer, which has no negative zero.
func toTenths(score float64) float64 { return float64(int(math.Round(score*10))) / 10 }

package engine_test

import (
	"testing"

	"github.com/banmen/banmen/engine"
)

func TestWhereAGameTurned(t *testing.T) {
	const none = -1
	// Each move is side 0's advantage after it, and its loss. The sides alternate, and a loss of 2 is a bad move.
	for name, test := range map[string]struct {
		moves [][2]float64
		want  int
	}{
		"no moves":                          {nil, none},
		"no bad move":                       {[][2]float64{{-1, 1}, {-1, 0}}, none},
		"the last lead given away":          {[][2]float64{{-9, 9}, {3, 12}, {-1, 4}, {-1, 0}, {-30, 29}}, 2},
		"the first bad one, if never ahead": {[][2]float64{{-1, 1}, {-1, 0}, {-4, 3}, {-4, 0}, {-30, 26}}, 2},
		"a win that became a draw":          {[][2]float64{{0, 0}, {4, 4}, {0, 4}}, 2},
		"never a bad move of the winner's":  {[][2]float64{{0, 0}, {30, 30}, {4, 26}}, 1},
		"a draw given away by the second":   {[][2]float64{{0, 0}, {2, 2}, {2, 0}, {12, 10}}, 1},
		"not the winner's bad move, either": {[][2]float64{{4, 9}, {4, 0}}, none},
	} {
		var review []engine.Verdict
		for i, move := range test.moves {
			verdict := engine.Verdict{Index: i, By: engine.Side(i % 2), Advantage: move[0], Loss: move[1]}
			if verdict.Loss >= 2 {
				verdict.Grade = engine.Mistake
			}
			review = append(review, verdict)
		}
		if turn, found := engine.TurningPoint(review); found != (test.want != none) || found && turn.Index != test.want {
			t.Errorf("%s: got move %d (%v), want %d", name, turn.Index, found, test.want)
		}
	}
}

package main

import (
	"fmt"
	"math"
)

// tally is one program's results in a match.
type tally struct{ wins, draws, losses, discs int }

func (t *tally) add(margin int) {
	t.discs += margin
	switch {
	case margin > 0:
		t.wins++
	case margin < 0:
		t.losses++
	default:
		t.draws++
	}
}

// String gives the score, in which a draw is half a win, with its standard error.
func (t tally) String() string {
	games := float64(t.wins + t.draws + t.losses)
	score := (float64(t.wins) + float64(t.draws)/2) / games
	variance := (float64(t.wins)+float64(t.draws)/4)/games - score*score
	return fmt.Sprintf("%.1f%% ± %.1f (won %d, drew %d, lost %d), %+.1f discs a game",
		100*score, 100*math.Sqrt(variance/games), t.wins, t.draws, t.losses, float64(t.discs)/games)
}

package engine

// Scoring is how a game counts in an event, besides its points.
type Scoring struct {
	// Discs is what two players share in a game: all for a win that was not counted, and half for a draw or a bye.
	// It is 0 in a game that counts nothing.
	Discs int
	// TieBreaks order players with equal points, the first one first.
	TieBreaks []TieBreak
}

// TieBreak adds up a player's own discs and their opponents' points, each with a weight.
type TieBreak struct {
	// Name is its field in the API.
	Name                  string
	Discs, OpponentPoints int
}

var byOpponents = Scoring{TieBreaks: []TieBreak{{Name: "opponentPoints", OpponentPoints: 1}}}

// EventScoring is the game's own Scoring. Without one, opponents' points break ties.
func (r *Rules) EventScoring() Scoring {
	if r.Scoring == nil {
		return byOpponents
	}
	return *r.Scoring
}

// Award is the discs for a game that was not counted. A nil winner is a draw.
func (s Scoring) Award(winner *Side) (discs [2]int) {
	if winner == nil {
		return [2]int{s.Discs / 2, s.Discs / 2}
	}
	discs[*winner] = s.Discs
	return discs
}

// Finish scores the count at a game's end: the discs that nobody has go to the winner.
func (s Scoring) Finish(counts [2]int) Outcome {
	winner := leader(counts)
	score := s.Award(winner)
	if winner != nil {
		loser := winner.Other()
		score[*winner], score[loser] = s.Discs-counts[loser], counts[loser]
	}
	return Outcome{Winner: winner, Score: &score}
}

// Interrupt scores a game as it stands. The discs still to come are shared, so that an early lead stays a small win.
// A game that counts nothing is drawn.
func (s Scoring) Interrupt(game Game) Outcome {
	counter, ok := game.(Counter)
	if !ok || s.Discs == 0 {
		return Outcome{}
	}
	counts := counter.Counts()
	share := (s.Discs - counts[0] - counts[1]) / 2
	return s.Finish([2]int{counts[0] + share, counts[1] + share})
}

func leader(counts [2]int) *Side {
	for _, side := range Sides {
		if counts[side] > counts[side.Other()] {
			return &side
		}
	}
	return nil
}

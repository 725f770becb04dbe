package event

import (
	"cmp"
	"slices"

	"github.com/banmen/banmen/engine"
)

// Standing is one line of the standings.
type Standing struct {
	Entrant
	// Rank is shared by those whom nothing separates.
	Rank   int
	Points float64
	// TieBreaks are in the order of the game's Scoring.
	TieBreaks []TieBreak
	// Outings has one for each round so far.
	Outings []Outing
}

// Outing is what a player did in one round. With no opponent and no bye, they sat it out.
type Outing struct {
	Opponent string
	Side     engine.Side
	Bye      bool
	// Scored is false for a game that is still on.
	Scored bool
	Points float64
	Discs  int
}

// TieBreak is one of a player's, with its working.
type TieBreak struct {
	Name  string  `json:"name"`
	Value float64 `json:"value"`
	Terms []Term  `json:"terms"`
}

// Term is one round's share of a tie-break: its Value is Discs and Points, each by the tie-break's weight.
type Term struct {
	Round int `json:"round"`
	Discs int `json:"discs"`
	// Points are the opponent's.
	Points float64 `json:"points"`
	// StandIn says that for a bye, or an opponent who withdrew, it is a draw against someone with one's own points.
	StandIn bool    `json:"standIn,omitempty"`
	Value   float64 `json:"value"`
}

// Standings ranks the entrants, best first. It leaves out the removed, and anyone else not playing who never has.
func (s State) Standings() []Standing {
	lines := s.outings()
	standings := []Standing{}
	for _, entrant := range s.Entrants {
		line := lines[entrant.Player]
		paired := slices.ContainsFunc(line.Outings, func(o Outing) bool { return o.Bye || o.Opponent != nobody })
		if entrant.Status == Removed || !entrant.Status.Playing() && !paired {
			continue
		}
		for _, rule := range s.Scoring.TieBreaks {
			line.TieBreaks = append(line.TieBreaks, s.tieBreak(rule, line, lines))
		}
		standings = append(standings, *line)
	}
	slices.SortStableFunc(standings, ahead)
	for i := range standings {
		if standings[i].Rank = i + 1; i > 0 && ahead(standings[i-1], standings[i]) == 0 {
			standings[i].Rank = standings[i-1].Rank
		}
	}
	return standings
}

func ahead(a, b Standing) int {
	return cmp.Or(cmp.Compare(b.Points, a.Points),
		slices.CompareFunc(b.TieBreaks, a.TieBreaks, func(x, y TieBreak) int { return cmp.Compare(x.Value, y.Value) }))
}

func (s State) outings() map[string]*Standing {
	lines := map[string]*Standing{}
	for _, entrant := range s.Entrants {
		lines[entrant.Player] = &Standing{Entrant: entrant, Outings: make([]Outing, len(s.Rounds))}
	}
	for number, round := range s.Rounds {
		add := func(player string, outing Outing) {
			lines[player].Outings[number] = outing
			lines[player].Points += outing.Points
		}
		for _, game := range round.Pairings {
			for _, side := range engine.Sides {
				outing := Outing{Opponent: game.Players[side.Other()], Side: side}
				if game.Result != nil {
					outing.Scored, outing.Points, outing.Discs = true, game.Result.Points[side], game.Result.Discs[side]
				}
				add(game.Players[side], outing)
			}
		}
		for _, bye := range round.Byes {
			add(bye.Player, Outing{Bye: true, Scored: true, Points: 1, Discs: s.Scoring.Discs / 2})
		}
	}
	return lines
}

func (s State) tieBreak(rule engine.TieBreak, line *Standing, lines map[string]*Standing) TieBreak {
	total := TieBreak{Name: rule.Name, Terms: []Term{}}
	for number, outing := range line.Outings {
		term := Term{Round: number + 1, Discs: outing.Discs}
		switch opponent := lines[outing.Opponent]; {
		case !outing.Scored:
			continue
		case rule.OpponentPoints == 0:
		case outing.Bye || !opponent.Status.Playing():
			term.Discs, term.Points, term.StandIn = s.Scoring.Discs/2, line.Points, true
		default:
			term.Points = opponent.Points
		}
		term.Value = float64(rule.Discs*term.Discs) + float64(rule.OpponentPoints)*term.Points
		total.Value, total.Terms = total.Value+term.Value, append(total.Terms, term)
	}
	return total
}

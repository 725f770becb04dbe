package event

import (
	"cmp"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// Result is what each side got from a game.
type Result struct {
	Points [2]float64 `json:"points"`
	Discs  [2]int     `json:"discs"`
	// Reason is the room's, Forfeit or Typed.
	Reason room.Reason `json:"reason"`
}

// The reasons for a result that no room gave.
const (
	Forfeit room.Reason = "forfeit"
	Typed   room.Reason = "typed"
)

// Winner is nil for a draw, and when both sides forfeit.
func (r Result) Winner() *engine.Side {
	for _, side := range engine.Sides {
		if r.Points[side] == 1 {
			return &side
		}
	}
	return nil
}

// award is the result of a game whose discs were not counted.
func (s State) award(winner *engine.Side, reason room.Reason) *Result {
	result := &Result{Points: [2]float64{0.5, 0.5}, Discs: s.Scoring.Award(winner), Reason: reason}
	if winner != nil {
		result.Points[*winner], result.Points[winner.Other()] = 1, 0
	}
	return result
}

func (s State) score(winner *engine.Side, discs *[2]int, reason room.Reason) *Result {
	result := s.award(winner, reason)
	assign(&result.Discs, discs)
	return result
}

// Ruling is a result as an organiser types it: the discs, the result, or both.
type Ruling struct {
	// Result is "1-0", "0-1" or "draw", or "0-0" when neither player came.
	Result string  `json:"result,omitempty"`
	Discs  *[2]int `json:"discs,omitempty"`
	// Forfeit says that the loser did not play.
	Forfeit bool `json:"forfeit,omitempty"`
}

var winners = map[string]*engine.Side{"1-0": new(engine.First), "0-1": new(engine.Second), "draw": nil}

func (s State) resultOf(ruling Ruling) (*Result, error) {
	winner, named := winners[ruling.Result]
	switch {
	case ruling.Discs != nil:
		return s.countedResult(ruling)
	case ruling.Result == "0-0":
		return &Result{Reason: Forfeit}, nil
	case !named || ruling.Forfeit && winner == nil:
		return nil, ErrBadResult
	case ruling.Forfeit:
		return s.award(winner, Forfeit), nil
	}
	return s.award(winner, Typed), nil
}

func (s State) countedResult(ruling Ruling) (*Result, error) {
	discs, most := *ruling.Discs, s.Scoring.Discs
	if most == 0 {
		return nil, ErrNoDiscs
	}
	outcome := s.Scoring.Finish(discs)
	result := s.score(outcome.Winner, outcome.Score, Typed)
	winner, named := winners[ruling.Result]
	agrees := ruling.Result == "" || named && s.award(winner, Typed).Points == result.Points
	if min(discs[0], discs[1]) < 0 || discs[0] > most-discs[1] || discs == [2]int{} || !agrees || ruling.Forfeit {
		return nil, ErrBadDiscs.With("Most", most)
	}
	return result, nil
}

// Game finds a pairing by its round and board, which count from 1.
func (s State) Game(round, board int) (*Pairing, error) {
	if round < 1 || round > len(s.Rounds) || board < 1 || board > len(s.Rounds[round-1].Pairings) {
		return nil, ErrNoBoard
	}
	return &s.Rounds[round-1].Pairings[board-1], nil
}

// Rule sets a game's result, and keeps a record if that replaces one.
func (s *State) Rule(round, board int, ruling Ruling, by string, at time.Time) error {
	game, err := s.Game(round, board)
	if err != nil {
		return err
	}
	result, err := s.resultOf(ruling)
	switch was := game.Result; {
	case err != nil:
		return err
	case was == nil:
	case was.Points == result.Points && was.Discs == result.Discs:
		return nil
	case len(s.Corrections) >= MaxCorrections:
		return ErrCorrections
	default:
		s.Corrections = append(s.Corrections, Correction{Round: round, Board: board, From: *was, To: *result, By: by, At: at})
	}
	game.Result = result
	return nil
}

// Bell is how open games are scored when time is up for a round.
type Bell string

// The ways to score at the bell. By discs, a wooden board's count is still to be typed in.
const (
	ByDiscs Bell = "discs"
	AsDraws Bell = "draws"
)

// Ring ends the current round.
func (s *State) Ring(bell Bell) error {
	round := s.Current()
	switch {
	case bell == AsDraws:
		for i, game := range round.Pairings {
			round.Pairings[i].Result = cmp.Or(game.Result, s.award(nil, room.ByAdjudication))
		}
	case bell != ByDiscs:
		return ErrBadBell
	case s.Scoring.Discs == 0:
		return ErrNoDiscs
	default:
		round.Counted = true
	}
	return nil
}

package room

import "github.com/banmen/banmen/engine"

// Reason is why a game ended.
type Reason string

// The reasons.
const (
	ByRules        Reason = "rules"
	ByResignation  Reason = "resignation"
	ByTime         Reason = "time"
	ByAgreement    Reason = "agreement"
	ByAbandonment  Reason = "abandonment"
	ByAdjudication Reason = "adjudication"
	Aborted        Reason = "aborted"
)

// Result is how a game ended.
type Result struct {
	// Winner is nil for a draw or an abort.
	Winner *engine.Side `json:"winner"`
	Reason Reason       `json:"reason"`
	// Score and Squares come from the rules: see engine.Outcome.
	Score   *[2]int  `json:"score,omitempty"`
	Squares []string `json:"squares,omitempty"`
}

// ResultOf is the result that the rules give a position, or nil while they let it go on.
func ResultOf(game engine.Game) *Result {
	outcome := game.Outcome()
	if outcome == nil {
		return nil
	}
	return &Result{Winner: outcome.Winner, Reason: ByRules, Score: outcome.Score, Squares: outcome.Squares}
}

// Counts reports whether there is a result that belongs in the score and the archive.
func (r *Result) Counts() bool { return r != nil && r.Reason != Aborted }

// Points is 1 for a side's win, ½ for a draw, and otherwise 0.
func (r *Result) Points(side engine.Side) float64 { return float64(r.halfPoints(side)) / 2 }

func (r *Result) halfPoints(side engine.Side) int {
	switch {
	case !r.Counts():
		return 0
	case r.Winner == nil:
		return 1
	case *r.Winner == side:
		return 2
	}
	return 0
}

func ended(winner *engine.Side, reason Reason) Event {
	return Event{Kind: Ended, Result: &Result{Winner: winner, Reason: reason}}
}

// finished replaces the result, and with it this game's share of the score. With nil, the game goes on.
func (s State) finished(result *Result) State {
	for _, side := range engine.Sides {
		s.HalfPoints[side] += result.halfPoints(side) - s.Result.halfPoints(side)
	}
	s.Result, s.Offer, s.Rebuffs = result, nil, [2]int{}
	return s
}

func (s State) decideAbort() (Event, error) {
	switch {
	case s.Status() == Over:
		return Event{}, ErrGameOver
	case s.Fixture != nil:
		return Event{}, ErrEventGame
	case s.Underway():
		return Event{}, ErrTooLateToAbort
	}
	return ended(nil, Aborted), nil
}

// How long a player must be gone before the opponent may claim the game. Without a clock, the game must also
// have waited for their move: briefly between strangers, and for weeks between friends.
const (
	ClaimAfterAbsence  = Minute
	RestAmongStrangers = 10 * Minute
	RestBetweenFriends = 30 * Day
)

// ForfeitsAt is when the game can be claimed from a side that left at awaySince, if it can be at all.
func (s State) ForfeitsAt(absent engine.Side, awaySince Millis) (at Millis, possible bool) {
	if s.Status() != Playing || !s.Underway() || s.Practice() || s.Fixture != nil {
		return 0, false
	}
	at = awaySince + ClaimAfterAbsence
	if s.Settings.TimeControl != nil {
		return at, true
	}
	rest := RestBetweenFriends
	if s.Maker == "" {
		rest = RestAmongStrangers
	}
	return max(at, s.MovedAt+rest), s.Turn() == absent
}

func (s State) decideClaim(side engine.Side, command Command) (Event, error) {
	if err := s.requirePlaying(); err != nil {
		return Event{}, err
	}
	if since := command.AwaySince[side.Other()]; since != nil {
		if at, possible := s.ForfeitsAt(side.Other(), *since); possible && command.At >= at {
			return ended(&side, ByAbandonment), nil
		}
	}
	return Event{}, ErrCannotClaim
}

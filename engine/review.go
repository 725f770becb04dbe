package engine

import (
	"cmp"
	"context"
	"iter"
	"slices"
)

// Grade says how bad a move was, on the same scale in every game. A good move has the empty grade.
type Grade string

// The grades, from the mildest.
const (
	Inaccuracy Grade = "inaccuracy"
	Mistake    Grade = "mistake"
	Blunder    Grade = "blunder"
)

// Verdict is a review's finding on one move. Its figures are in the units of MoveValue.Score.
type Verdict struct {
	// Index counts the game's moves from 0, without passes. Computer.Judge leaves it to History.Review.
	Index int    `json:"index"`
	Move  string `json:"move"`
	By    Side   `json:"by"`
	// Advantage is the lead of side 0 after the move.
	Advantage float64 `json:"advantage"`
	// Loss is how much more the best move would have given the mover. It is never negative.
	Loss  float64 `json:"loss"`
	Grade Grade   `json:"grade,omitempty"`
	// Better is the best move and then the play expected after it, without passes. It is empty if nothing was lost.
	Better []string `json:"better,omitempty"`
	// Exact marks Advantage and Loss as proven.
	Exact bool `json:"exact"`
	// Given marks a move of an opening that nobody chose.
	Given bool `json:"given,omitempty"`
}

// AsGiven is the verdict on a move that was given, for which nobody is to blame.
func (v Verdict) AsGiven() Verdict {
	v.Loss, v.Grade, v.Better, v.Given = 0, "", nil, true
	return v
}

// Review judges each move in order, finished game or not, with the Computer that its rules must have. It works only
// while it is asked for the next verdict and holds nothing in between, so with iter.Pull a pool can run it step by step.
// It stops short when ctx ends.
func (h History) Review(ctx context.Context) iter.Seq[Verdict] {
	return func(yield func(Verdict) bool) {
		before := h.rules.Start
		for index, ply := range slices.Collect(h.Plies()) {
			verdict := h.rules.Computer.Judge(ctx, before, ply.Move)
			verdict.Index = index
			if ctx.Err() != nil || !yield(verdict) {
				return
			}
			before = ply.After
		}
	}
}

// TurningPoint finds the move where a reviewed game turned: the last bad move that gave away a better result than its
// side ended with, or else the first bad move that left the loser behind. A well-played game has none.
func TurningPoint(review []Verdict) (turn Verdict, found bool) {
	if len(review) == 0 {
		return turn, false
	}
	final := review[len(review)-1].Advantage
	for _, verdict := range slices.Backward(review) {
		if verdict.Grade == "" {
			continue
		}
		after, result := verdict.By.Lead(verdict.Advantage), cmp.Compare(verdict.By.Lead(final), 0)
		if cmp.Compare(after+verdict.Loss, 0) > result && cmp.Compare(after, 0) <= result {
			return verdict, true
		}
		if result < 0 && after < 0 {
			turn, found = verdict, true
		}
	}
	return turn, found
}

// Lead turns a lead of side 0 into this side's, and back.
func (s Side) Lead(lead float64) float64 {
	if s == Second {
		return 0 - lead // Unlike -lead, never the negative zero that JSON would show.
	}
	return lead
}

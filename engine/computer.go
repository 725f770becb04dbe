package engine

import "context"

// Computer plays and analyses one kind of game. It is safe for concurrent use.
//
// Each call works on the calling goroutine alone, bounds its own time, and never pauses for effect. When ctx ends it
// returns its best so far, within about a millisecond. Each takes a game that is not over.
type Computer interface {
	// Levels is the strongest level; the weakest is 1.
	Levels() int
	// Move chooses a legal move, in about a second at most.
	Move(ctx context.Context, game Game, level int) string
	// Values rates every legal move, best first, in half a second at most.
	Values(ctx context.Context, game Game) []MoveValue
	// Judge compares a legal move with the best one, in 70 ms at most. It is one step of History.Review.
	Judge(ctx context.Context, game Game, move string) Verdict
}

// MoveValue is what a move leads to when both sides play their best.
type MoveValue struct {
	Move string `json:"move"`
	// Score is the mover's final lead. In a game without a score it is 1 for a win, 0 for a draw and -1 for a loss.
	Score float64 `json:"score"`
	// Exact marks a proven score. Any other is an estimate, to one decimal place.
	Exact bool `json:"exact"`
}

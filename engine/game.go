// Package engine describes a two-player board game as the rest of Banmen sees it.
// Each game's rules live in a package below this one. They are pure: no clock, goroutine, socket or SQL.
package engine

// Side is one of the two players: 0 moves first.
type Side int

// The two sides.
const (
	First Side = iota
	Second
)

// Sides lists both sides, in order.
var Sides = [2]Side{First, Second}

// Other is the opponent.
func (s Side) Other() Side { return 1 - s }

// Valid reports whether s, which may have come from outside, is a side.
func (s Side) Valid() bool { return s == First || s == Second }

// Game is one position of a game. It is immutable.
type Game interface {
	// Board has one character per square, row by row from a1. An empty square is '.'.
	Board() string
	// Turn is the side to move. Turns need not alternate.
	Turn() Side
	// Legal lists the moves of the side to move, and is empty once the game is over.
	Legal() []string
	// Play gives the position after a move, or an "illegal_move" problem that says why not.
	Play(move string) (Game, error)
	// Outcome is nil while the game goes on.
	Outcome() *Outcome
}

// Counter is a Game with a running count that players watch, such as discs.
type Counter interface {
	Counts() [2]int
}

// Outcome is how the rules ended a game.
type Outcome struct {
	// Winner is nil for a draw.
	Winner *Side
	// Score is nil in a game that has none.
	Score *[2]int
	// Squares are those that decided the game, such as a winning line.
	Squares []string
}

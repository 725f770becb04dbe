package engine

import "context"

// Computer plays one kind of game. It is safe for concurrent use.
type Computer interface {
	// Levels is the strongest level; the weakest is 1.
	Levels() int
	// Move chooses a legal move in a game that is not over. When ctx ends it returns its best so far, at once.
	Move(ctx context.Context, game Game, level int) string
}

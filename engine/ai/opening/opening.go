// Package opening draws balanced random openings for Reversi, so that nobody can rely on a memorised line.
package opening

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai/search"
	"github.com/banmen/banmen/engine/reversi"
)

// tolerance is the largest lead that an opening leaves to either side.
const tolerance = search.Disc

// Searches go by depth and not by time, so that a busy server's openings are as even as an idle one's.
const (
	glanceDepth = 4
	checkDepth  = 12
)

// Offer gives Reversi the option of a balanced opening of eight moves.
func Offer(rules *engine.Rules) *engine.Rules {
	rules.Options = append(rules.Options, engine.Option{Name: "opening", Values: []int{8}, Opening: draw})
	return rules
}

// draw plays all but the last move at random, looks for a last one that evens the game, and checks it more deeply.
func draw(ctx context.Context, start engine.History, moves int) (engine.History, bool) {
	searcher := search.New(search.Options{TableBytes: 512 << 10, Polite: true})
	for ctx.Err() == nil {
		history := wander(start, moves-1)
		board := boardOf(history)
		even := slices.DeleteFunc(searcher.Search(ctx, board, search.Plan{Depth: glanceDepth, Rate: board.Moves()}).Moves, uneven)
		if len(even) == 0 {
			continue
		}
		history, _ = history.Play(reversi.Grid.SquareName(even[rand.N(len(even))].Square))
		if checked := searcher.Search(ctx, boardOf(history), search.Plan{Depth: checkDepth}); ctx.Err() == nil && !uneven(checked.Moves[0]) {
			return history, true
		}
	}
	return start, false
}

// wander is for fewer moves than the shortest game has.
func wander(history engine.History, moves int) engine.History {
	for range moves {
		legal := history.Game().Legal()
		history, _ = history.Play(legal[rand.N(len(legal))])
	}
	return history
}

func boardOf(history engine.History) reversi.Board { return history.Game().(reversi.Position).Bits() }

func uneven(best search.Move) bool { return max(best.Score, -best.Score) > tolerance }

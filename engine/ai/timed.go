package ai

import (
	"context"
	"math/bits"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai/search"
	"github.com/banmen/banmen/engine/reversi"
)

// Timed plays one game of Reversi at a time, as well as it can within a limit for each move.
type Timed struct {
	searcher *search.Searcher
	limit    time.Duration
}

// NewTimed does all its setting up at once, so that none of it falls within the first move's time.
func NewTimed(limit time.Duration, threads int) *Timed {
	const bytesPerMillisecond = 256 << 10
	table := int(min(max(limit.Milliseconds(), 4), 1024)) * bytesPerMillisecond
	t := &Timed{search.New(search.Options{TableBytes: table, Threads: threads}), limit}
	t.searcher.Forget()
	return t
}

// Move answers within the limit, or sooner if ctx ends.
func (t *Timed) Move(ctx context.Context, game engine.Game) string {
	b := boardOf(game)
	if bits.OnesCount64(b.Moves()) == 1 {
		return game.Legal()[0]
	}
	// The reserve is for stopping, and for the answer's way to whoever holds the watch.
	reserve := min(500*time.Microsecond+t.limit/16, 25*time.Millisecond)
	result := t.searcher.Search(ctx, b, search.Plan{Time: max(t.limit-reserve, t.limit/4, 1)})
	return reversi.Grid.SquareName(result.Moves[0].Square)
}

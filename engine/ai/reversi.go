package ai

import (
	"context"
	"math/bits"
	"sync"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai/search"
	"github.com/banmen/banmen/engine/reversi"
)

// Reversi plays and analyses Reversi. Its zero value is ready, and allocates nothing until it is used.
type Reversi struct {
	// Threads is for each search at the top level, and for each analysis. It is 1 if left out.
	Threads int

	// Idle searchers wait here, until the garbage collector takes them.
	small, large sync.Pool
}

const (
	smallTable = 256 << 10
	largeTable = 8 << 20

	valuesTime = 400 * time.Millisecond
	judgeTime  = 60 * time.Millisecond
	// The last moves take too little time to be worth limiting, so their values are exact however busy the machine is.
	alwaysExact = 12
	longestLine = 10
)

func borrow(pool *sync.Pool, tableBytes, threads int) *search.Searcher {
	if idle, ok := pool.Get().(*search.Searcher); ok {
		return idle
	}
	return search.New(search.Options{TableBytes: tableBytes, Threads: threads, Polite: true})
}

func boardOf(game engine.Game) reversi.Board { return game.(reversi.Position).Bits() }

func analysis(b reversi.Board, squares uint64, limit time.Duration) search.Plan {
	if bits.OnesCount64(b.Empty()) <= alwaysExact {
		limit = 0
	}
	return search.Plan{Time: limit, Rate: squares}
}

func valueOf(move search.Move, exact bool) engine.MoveValue {
	score := toTenths(float64(move.Score) / search.Disc)
	return engine.MoveValue{Move: reversi.Grid.SquareName(move.Square), Score: score, Exact: exact}
}

// Values implements engine.Computer.
func (r *Reversi) Values(ctx context.Context, game engine.Game) []engine.MoveValue {
	searcher, b := borrow(&r.large, largeTable, r.Threads), boardOf(game)
	defer r.large.Put(searcher)
	result := searcher.Search(ctx, b, analysis(b, b.Moves(), valuesTime))
	values := make([]engine.MoveValue, len(result.Moves))
	for i, move := range result.Moves {
		values[i] = valueOf(move, result.Exact)
	}
	return values
}

// Judge implements engine.Computer.
func (r *Reversi) Judge(ctx context.Context, game engine.Game, move string) engine.Verdict {
	searcher, b := borrow(&r.large, largeTable, r.Threads), boardOf(game)
	defer r.large.Put(searcher)
	square, _ := reversi.Grid.Square(move)
	result := searcher.Search(ctx, b, analysis(b, 1<<square, judgeTime))
	played, best := valueOf(result.Moves[len(result.Moves)-1], result.Exact), valueOf(result.Moves[0], result.Exact)
	verdict := compare(game.Turn(), played, best)
	if verdict.Loss > 0 {
		verdict.Grade = grade(played, best)
		for _, square := range searcher.Line(b, result.Moves[0].Square, longestLine) {
			verdict.Better = append(verdict.Better, reversi.Grid.SquareName(square))
		}
	}
	return verdict
}

// grade goes by the discs lost, but a move that is proven to change the result is a mistake however few it loses.
func grade(played, best engine.MoveValue) engine.Grade {
	switch loss := best.Score - played.Score; {
	case loss >= 12:
		return engine.Blunder
	case loss >= 6, played.Exact && played.Score <= 0 && best.Score >= 0:
		return engine.Mistake
	case loss >= 3:
		return engine.Inaccuracy
	}
	return ""
}

package main

import (
	"context"
	"fmt"
	"log"
	"math/bits"
	"math/rand/v2"
	"path/filepath"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/banmen/banmen/engine/ai/pattern"
	"github.com/banmen/banmen/engine/ai/search"
	"github.com/banmen/banmen/engine/reversi"
)

const (
	gamesPerBatch = 1000
	// A search looks at far more bad moves than good ones, so the games need some too: a random opening, and slips.
	longestOpening = 14
	slipChance     = 0.06
)

// play gives the games of one generation.
func (t *training) play(folder string, number int, weights []byte) ([]batch, error) {
	evaluator, err := pattern.Load(weights)
	if err != nil {
		return nil, err
	}
	g := t.Generations[number]
	batches := make([]batch, g.batches)
	var players errgroup.Group
	players.SetLimit(max(t.Threads, 1))
	for i := range batches {
		players.Go(func() (err error) {
			batches[i], err = resume(filepath.Join(folder, fmt.Sprintf("%d.games", i)), func() (games []byte) {
				random := rand.New(rand.NewPCG(t.Seed, uint64(number)<<32|uint64(i)))
				searcher := search.New(search.Options{TableBytes: 1 << 19, Evaluator: evaluator})
				for range gamesPerBatch {
					games = appendGame(games, g.playGame(searcher, random))
				}
				if (i+1)%10 == 0 {
					log.Printf("generation %d: %d of %d games", number+1, (i+1)*gamesPerBatch, g.batches*gamesPerBatch)
				}
				return games
			})
			return err
		})
	}
	return batches, players.Wait()
}

// playGame labels late positions with the solver's score. It labels earlier ones backward from those, each with a
// blend of its own search and the next label, as in TD(λ). No label looks past a random move.
func (g generation) playGame(searcher *search.Searcher, random *rand.Rand) []step {
	type turn struct {
		position  reversi.Position
		ownSearch bool
	}
	var steps []step
	var turns []turn
	opening := 2 + random.IntN(longestOpening-1)
	for position := reversi.Start(); !position.Over(); {
		b, plan := position.Bits(), search.Plan{Depth: g.depth}
		if bits.OnesCount64(b.Empty()) <= g.solveAt {
			plan = search.Plan{}
		}
		result := searcher.Search(context.Background(), b, plan)
		square := result.Moves[0].Square
		if len(steps) < opening || random.Float64() < slipChance {
			square = randomSquare(b.Moves(), random)
		}
		steps = append(steps, step{square, result.Moves[0].Score})
		turns = append(turns, turn{position, result.Exact || square != result.Moves[0].Square})
		position, _ = position.Place(square)
	}
	for i, now := range slices.Backward(turns[:len(turns)-1]) {
		if !now.ownSearch {
			later := turns[i+1].position.Turn().Lead(now.position.Turn().Lead(float64(steps[i+1].label)))
			steps[i].label = (g.hindsight*int(later) + (100-g.hindsight)*steps[i].label) / 100
		}
	}
	return steps
}

func randomSquare(squares uint64, random *rand.Rand) int {
	for range random.IntN(bits.OnesCount64(squares)) {
		squares &= squares - 1
	}
	return bits.TrailingZeros64(squares)
}

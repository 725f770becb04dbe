package search

import (
	"math/bits"

	"github.com/banmen/banmen/engine/ai/pattern"
	"github.com/banmen/banmen/engine/reversi"
)

// Disc is one disc of the final margin, in the units of a score.
const Disc = pattern.Disc

const infinity = 66 * Disc

// A draft says how thorough a search is. Up to 60 it is a depth, and above that the search goes to the end of the game.
type draft uint8

// The drafts that reach the end of the game. All but the last skip moves that a shallow search finds hopeless.
const (
	bold draft = 64 + iota
	wary
	exact
)

// next is the draft that follows d in iterative deepening. It goes to the end of the game once that costs no more than
// another ply. A solver hurries, since only its last draft counts.
func (d draft) next(empties int, solving bool) draft {
	step, last := draft(1), empties-8
	if solving {
		step, last = 2, empties-12
	}
	switch {
	case d < bold && int(d+step) <= last:
		return d + step
	case d < bold && empties >= 18:
		return bold
	case d < wary && empties >= 24:
		return wary
	}
	return exact
}

func emptiesOf(b reversi.Board) int { return bits.OnesCount64(b.Empty()) }

package reversi

import (
	"math/bits"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

// walkFlips follows the rule square by square.
func walkFlips(b Board, square int) (flips uint64) {
	for direction := range 9 {
		across, down, run := direction%3-1, direction/3-1, uint64(0)
		for x, y := square%8+across, square/8+down; 0 <= min(x, y) && max(x, y) < 8; x, y = x+across, y+down {
			disc := uint64(1) << (8*y + x)
			if b.Own&disc != 0 {
				flips |= run
			}
			if b.Opp&disc == 0 {
				break
			}
			run |= disc
		}
	}
	return flips
}

func TestVectorAndPortableRulesAgreeWithAWalkOfTheBoard(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var b Board
		// Mostly the opponent's discs, for long runs.
		for square, disc := range rapid.SliceOfN(rapid.IntRange(0, 5), 64, 64).Draw(t, "discs") {
			if disc == 4 {
				b.Own |= 1 << square
			} else if disc < 4 {
				b.Opp |= 1 << square
			}
		}
		var moves uint64
		for empty := b.Empty(); empty != 0; empty &= empty - 1 {
			square := bits.TrailingZeros64(empty)
			want := walkFlips(b, square)
			if b.Flips(square) != want || b.portableFlips(square) != want {
				t.Fatalf("%d flips %x, or %x in Go; want %x", square, b.Flips(square), b.portableFlips(square), want)
			}
			moves |= min(want, 1) << square
		}
		if b.Moves() != moves || b.portableMoves() != moves {
			t.Fatalf("the moves are %x, or %x in Go; want %x", b.Moves(), b.portableMoves(), moves)
		}
		var want Children
		b.portableExpand(moves, &want)
		if got := b.Expand(moves, new(Children)); !slices.Equal(got, want[:bits.OnesCount64(moves)]) {
			t.Fatalf("the children are %x, want %x", got, want)
		}
	})
}

// perft counts as the usual table does: a pass is a ply, and a game that has ended is one leaf.
func perft(b Board, moves uint64, depth int, stack []Children) (leaves int) {
	switch {
	case depth == 1:
		return max(1, bits.OnesCount64(moves))
	case moves == 0:
		return perft(b.Pass(), b.Pass().Moves(), depth-1, stack)
	}
	for _, child := range b.Expand(moves, &stack[depth]) {
		leaves += perft(child.Board, child.Moves, depth-1, stack)
	}
	return leaves
}

func checkPerft(t testing.TB, depth, want int) {
	if got := perft(Start().board, Start().board.Moves(), depth, make([]Children, depth+1)); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
}

func TestPerftOnBitboards(t *testing.T) { checkPerft(t, 9, 3005288) }

func BenchmarkPerft11(b *testing.B) {
	for b.Loop() {
		checkPerft(b, 11, 212258800)
	}
}

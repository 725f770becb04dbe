package pattern

import (
	"testing"

	"pgregory.net/rapid"

	"github.com/banmen/banmen/engine/reversi"
)

// drawBoard gives a board under each symmetry, and what stands on each square of the first.
func drawBoard(t *rapid.T) (images [8]reversi.Board, discs []int) {
	discs = rapid.SliceOfN(rapid.IntRange(0, 2), 64, 64).Draw(t, "discs")
	for symmetry := range images {
		for square, disc := range discs {
			images[symmetry].Own |= uint64(disc&1) << transform(square, symmetry)
			images[symmetry].Opp |= uint64(disc>>1) << transform(square, symmetry)
		}
	}
	return images, discs
}

func TestTheConstantsFitTheShapes(t *testing.T) {
	last := features()[len(features())-1]
	if end := last.offset + power(len(last.squares)); len(features()) != Features || end != TempoOffset || FileSize > 4e6 {
		t.Errorf("%d features end at %d, in a file of %d bytes", len(features()), end, FileSize)
	}
}

func TestVectorAndPortableEvaluationsAgreeWithTheShapes(t *testing.T) {
	e := Trained()
	rapid.Check(t, func(t *rapid.T) {
		images, discs := drawBoard(t)
		weights, want := e.phases[rapid.IntRange(0, 64).Draw(t, "empties")], 0
		var indices Indices
		Index(images[0], &indices)
		for i, f := range features() {
			index := 0
			for digit, square := range f.squares {
				index += discs[square] * power(digit)
			}
			if want += int(weights[f.offset+index]); int(indices[i]) != index {
				t.Fatalf("feature %d has the index %d, want %d", i, indices[i], index)
			}
		}
		if got, portable := e.sum(images[0], weights), e.portableSum(images[0], weights); got != want || portable != want {
			t.Fatalf("got %d, or %d in Go; want %d", got, portable, want)
		}
	})
}

func TestTurningOrMirroringABoardKeepsItsValue(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		images, _ := drawBoard(t)
		for symmetry, image := range images {
			if got, want := Trained().Evaluate(image), Trained().Evaluate(images[0]); got != want {
				t.Fatalf("symmetry %d gives %d, want %d", symmetry, got, want)
			}
		}
	})
}

func TestWeightsOfTheWrongLengthAreRefused(t *testing.T) {
	if _, err := Load(trained[1:]); err == nil {
		t.Error("no error")
	}
}

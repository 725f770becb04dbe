package main

import (
	"bytes"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/banmen/banmen/engine/ai/pattern"
	"github.com/banmen/banmen/engine/enginetest"
)

func TestTrainingLearnsAndResumesToTheSameWeights(t *testing.T) {
	if testing.Short() {
		t.Skip("plays thousands of games")
	}
	dir := t.TempDir()
	train := func(threads int) []byte {
		run := training{Dir: dir, Out: filepath.Join(dir, "out"), Seed: 1, Threads: threads, Keep: 1, Generations: []generation{{2, 1, 6, 100}}}
		if err := run.Run(); err != nil {
			t.Fatal(err)
		}
		return enginetest.ReadFile(t, run.Out)
	}
	weights := train(2)

	folder := filepath.Join(dir, "seed1-keep1", "depth1-solve6-hindsight100")
	for _, unfinished := range []string{"1.games", "batches2/weights.bin"} {
		if err := os.Remove(filepath.Join(folder, unfinished)); err != nil {
			t.Fatal(err)
		}
	}
	if !bytes.Equal(train(1), weights) {
		t.Error("the resumed run made other weights")
	}

	evaluator, err := pattern.Load(weights)
	if err != nil {
		t.Fatal(err)
	}
	var before, after float64
	for board, label := range batch(enginetest.ReadFile(t, filepath.Join(folder, "0.games"))).positions() {
		before += math.Abs(float64(label))
		after += math.Abs(float64(label - evaluator.Evaluate(board)))
	}
	if after > 0.8*before {
		t.Errorf("the error went only from %.0f to %.0f", before, after)
	}
}

package opening

import (
	"context"
	"math"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai/search"
	"github.com/banmen/banmen/engine/reversi"
)

// meanLead is how far ahead a fresh search finds one side or the other, in discs.
func meanLead(openings []engine.History, depth int) (mean, most float64) {
	searcher := search.New(search.Options{TableBytes: 8 << 20})
	for _, history := range openings {
		lead := math.Abs(float64(searcher.Search(context.Background(), boardOf(history), search.Plan{Depth: depth}).Moves[0].Score) / search.Disc)
		mean, most = mean+lead/float64(len(openings)), max(most, lead)
	}
	return mean, most
}

func TestDrawnOpeningsVaryAndAreEven(t *testing.T) {
	if testing.Short() {
		t.Skip("searches a dozen openings")
	}
	var drawn []engine.History
	distinct := map[string]bool{}
	for range 12 {
		history, found := draw(t.Context(), reversi.Rules().Begin(), 8)
		if !found || history.Len() != 8 {
			t.Fatalf("drew %q", history.Transcript())
		}
		drawn, distinct[history.Transcript()] = append(drawn, history), true
	}
	if mean, _ := meanLead(drawn, 10); mean > 2 || len(distinct) < 10 {
		t.Errorf("%d different openings, with a mean lead of %.1f", len(distinct), mean)
	}
}

func TestAnOpeningThatWasNotCheckedIsNotGiven(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, found := draw(ctx, reversi.Rules().Begin(), 8); found {
		t.Error("found one without searching")
	}
}

// BenchmarkDraw also says how even a deeper search finds the openings, beside purely random ones.
func BenchmarkDraw(b *testing.B) {
	var drawn, random []engine.History
	for b.Loop() {
		history, _ := draw(b.Context(), reversi.Rules().Begin(), 8)
		drawn, random = append(drawn, history), append(random, wander(reversi.Rules().Begin(), 8))
	}
	mean, most := meanLead(drawn, 16)
	unchecked, _ := meanLead(random, 12)
	b.ReportMetric(mean, "mean-lead")
	b.ReportMetric(most, "most-lead")
	b.ReportMetric(unchecked, "random-lead")
}

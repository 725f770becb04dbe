package clustertest

import (
	"math"
	"os"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
)

// record is a step as one client saw it. A snapshot on a socket may be late, so it counts as called when that opened.
type record struct {
	step
	client           int
	player, node     string
	called, returned time.Time
}

// history is all that clients saw of one room. It is safe for concurrent use.
type history struct {
	mu      sync.Mutex
	records []record
}

func (h *history) add(r record) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.records = append(h.records, r)
}

// since gives the records with an outcome that were called after a time.
func (h *history) since(began time.Time, wanted outcome) []record {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(h.records), func(r record) bool { return r.outcome != wanted || r.called.Before(began) })
}

// operations keeps only the first of equal unknown steps: one at most can land, and each doubles the search.
func (h *history) operations() (operations []porcupine.Operation) {
	records := slices.SortedFunc(slices.Values(h.records), func(a, b record) int { return a.called.Compare(b.called) })
	open := map[step]bool{}
	for _, r := range records {
		if open[r.step] {
			continue
		}
		call, end := int64(r.called.Sub(records[0].called)), int64(r.returned.Sub(records[0].called))
		if r.outcome == unknown {
			open[r.step], end = true, math.MaxInt64
		}
		operations = append(operations, porcupine.Operation{ClientId: r.client, Input: r.step, Call: call, Return: end, Metadata: r.node})
	}
	return operations
}

func (h *history) expectLinearizable(t *testing.T) {
	t.Helper()
	result, info := porcupine.CheckOperationsVerbose(oneRoom, h.operations(), time.Minute)
	if result == porcupine.Ok {
		return
	}
	drawing, err := os.CreateTemp("", "banmen-history-*.html") //nolint:usetesting // It must outlive the test.
	must(t, err)
	defer drawing.Close()
	must(t, porcupine.Visualize(oneRoom, info, drawing))
	t.Errorf("Porcupine's verdict on a room is %q: see %s", result, drawing.Name())
}

// winners are the moves sent after a time that stood, by the rev that they were made in.
func (h *history) winners(began time.Time) map[int]record {
	moves := map[int]record{}
	for _, r := range h.since(began, stood) {
		moves[r.from.rev] = r
	}
	return moves
}

// bothMoved is when each player had made a move that was sent after a time, if they have.
func (h *history) bothMoved(began time.Time) (at time.Time, have bool) {
	moves := h.since(began, stood)
	for _, r := range moves {
		if r.player != moves[0].player {
			return r.returned, true
		}
	}
	return at, false
}

// worstDelay is the longest that a move sent after a time took to reach a socket that was open for it.
func (h *history) worstDelay(began time.Time) (worst time.Duration) {
	moves := h.winners(began)
	for _, sight := range h.since(time.Time{}, shown) {
		if move, found := moves[sight.to.rev-1]; found && sight.called.Before(move.called) {
			worst = max(worst, sight.returned.Sub(move.called))
		}
	}
	return worst
}

// races counts the moves that lost to a different one which was under way on another node.
func (h *history) races() (n int) {
	winners := h.winners(time.Time{})
	for _, loser := range h.since(time.Time{}, refused) {
		if winner := winners[loser.from.rev]; winner.to != loser.to && winner.node != loser.node && loser.called.Before(winner.returned) {
			n++
		}
	}
	return n
}

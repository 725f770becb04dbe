package main

import (
	"context"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/banmen/banmen/cmd/banmen-bench/load"
	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub/protocol"
)

// The figures mean nothing at this size. Each measurement fails by itself on a refusal, a missing page or a lost move.
func TestEveryMeasurementOfBanmenRuns(t *testing.T) {
	if testing.Short() {
		t.Skip("builds the server")
	}
	binary, err := launch.Build(t.TempDir())
	if err != nil {
		t.Fatal(err)
	}
	measurements := map[string]func(context.Context, *rig) error{
		"archive":  (&archiveCommand{Games: 200, Requests: 1}).measure,
		"soak":     (&soakCommand{Sockets: 20, Rate: 2000, Duration: 300 * time.Millisecond}).measure,
		"computer": (&computerCommand{Opponents: 2, Reviews: 1}).measure,
		"crowd":    aCrowdSeesItsMoves(t),
	}
	for _, e := range errands {
		measurements[e.name] = func(ctx context.Context, r *rig) error {
			_, err := r.run(ctx, e, 8)
			return err
		}
	}
	for name, measure := range measurements {
		r := &rig{Span: 30 * time.Millisecond, Binary: binary, Scratch: t.TempDir()}
		if err := r.with(measure); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

// aCrowdSeesItsMoves also has the server forget some, which the crowd must notice.
func aCrowdSeesItsMoves(t *testing.T) func(context.Context, *rig) error {
	return func(ctx context.Context, r *rig) error {
		server, earlier := r.banmen(), t.TempDir()
		return r.serve(server, coreEach, func() error {
			host := load.Banmen(server.URL(), protocol.NewRoom{Game: "tictactoe"})
			crowd, err := load.Gather(ctx, host, load.Plan{Rules: tictactoe.Rules(), Rooms: 2, Spectators: 2})
			if err != nil {
				return err
			}
			defer crowd.Leave()
			if err := os.CopyFS(earlier, os.DirFS(server.Data)); err != nil {
				return err
			}
			crowd.Play()
			for moves, watched := 0, 0; moves < 200 || watched < 200; {
				tally, err := crowd.Watch(r.Span)
				if err != nil {
					return err
				}
				moves, watched = moves+len(tally.Delays), watched+len(tally.Watched)
			}
			server.Data = earlier
			if _, err := crash(ctx, server, crowd); err == nil || !strings.Contains(err.Error(), "went back") {
				t.Errorf("after losing every move: %v", err)
			}
			return nil
		})
	}
}

func TestAPercentileIsTheLeastDelayThatCoversItsShare(t *testing.T) {
	var delays load.Delays
	for delay := range time.Duration(200) {
		delays = append(delays, 200-delay)
	}
	for rank, want := range map[float64]time.Duration{50: 100, 99: 198, 100: 200} {
		if got := delays.Percentile(rank); got != want {
			t.Errorf("p%g is %d, want %d", rank, got, want)
		}
	}
}

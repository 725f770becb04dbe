package main

import (
	"context"
	"time"

	"github.com/banmen/banmen/cmd/banmen-bench/load"
	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/protocol"
)

// contender is a kind of server, and the way to play on it.
type contender struct {
	name   string
	server func() *launch.Server
	host   func(url string) load.Host
}

func (r *rig) banmenWith(settings protocol.NewRoom) contender {
	return contender{
		name:   "Banmen",
		server: func() *launch.Server { return r.banmen() },
		host:   func(url string) load.Host { return load.Banmen(url, settings) },
	}
}

// trial is one crowd playing on a server.
type trial struct {
	load.Plan
	load.Tally
	elapsed time.Duration
	// The server's usage before anyone came, and at each end of the measurement.
	empty, before, after usage
}

// try gives a fresh server one core, and a crowd the other.
func (r *rig) try(ctx context.Context, c contender, plan load.Plan, span time.Duration) (t trial, err error) {
	server := c.server()
	err = r.serve(server, coreEach, func() error {
		t, err = play(ctx, server, c.host(server.URL()), plan, span)
		return err
	})
	return t, err
}

// play warms up for a third of the span, then measures.
func play(ctx context.Context, server *launch.Server, host load.Host, plan load.Plan, span time.Duration) (trial, error) {
	return playWatching(ctx, host, plan, span, func() usage { return usageOf(server) })
}

// playWatching reads the usage three times: for empty, before and after.
func playWatching(ctx context.Context, host load.Host, plan load.Plan, span time.Duration, read func() usage) (trial, error) {
	t := trial{Plan: plan, empty: read()}
	crowd, err := load.Gather(ctx, host, plan)
	if err != nil {
		return t, err
	}
	defer crowd.Leave()
	crowd.Play()
	if _, err := crowd.Watch(span / 3); err != nil {
		return t, err
	}
	started := time.Now()
	t.before = read()
	if t.Tally, err = crowd.Watch(span); err != nil {
		return t, err
	}
	t.elapsed, t.after = time.Since(started), read()
	return t, crowd.Settle()
}

func (t trial) microseconds() float64   { return (t.after.cpu - t.before.cpu) * 1e6 }
func (t trial) cpuPerMove() float64     { return t.microseconds() / float64(t.Moves) }
func (t trial) cpuPerDelivery() float64 { return t.microseconds() / float64(t.Deliveries) }
func (t trial) movesPerSecond() float64 { return float64(t.Moves) / t.elapsed.Seconds() }
func (t trial) p50() float64            { return milliseconds(t.Delays.Percentile(50)) }
func (t trial) p99() float64            { return milliseconds(t.Delays.Percentile(99)) }
func (t trial) spectatorsP99() float64  { return milliseconds(t.Watched.Percentile(99)) }

func (t trial) memoryPerPlayer() float64 {
	return (t.after.resident - t.empty.resident) / float64(2*t.Rooms) / kibibyte
}

package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/banmen/banmen/cmd/banmen-bench/load"
	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

type clusterWork struct {
	name, title string
	rules       *engine.Rules
	clock       *room.TimeControl
	rooms       int
	rate        float64
}

var clusterWorks = []clusterWork{
	{"tictactoe", "500 busy tic-tac-toe rooms", tictactoe.Rules(), nil, 500, 0},
	{"reversi", "500 busy Reversi rooms with clocks", reversi.Rules(), &room.TimeControl{Initial: 600}, 500, 0},
	{"paced", "2,500 such rooms, a move in each every 5 s", reversi.Rules(), &room.TimeControl{Initial: 600}, 2500, 500},
	{"resting", "2,500 rooms at rest", reversi.Rules(), nil, 2500, 0.001},
}

type clusterCommand struct {
	Nodes int      `default:"2" help:"How many nodes."`
	Works []string `default:"tictactoe,reversi,paced,resting" enum:"tictactoe,reversi,paced,resting" help:"The workloads to run."`
}

func (c *clusterCommand) Run(r *rig) error { return r.with(c.measure) }

// measure pins nothing: the nodes, PostgreSQL, NATS and the load share the machine.
func (c *clusterCommand) measure(ctx context.Context, r *rig) error {
	printHeading(fmt.Sprintf("Through %d nodes", c.Nodes), "Moves a second", "p50", "p99", "CPU of the nodes", "of PostgreSQL", "of NATS",
		"Log written", "Nodes' memory per player")
	for _, work := range clusterWorks {
		if slices.Contains(c.Works, work.name) {
			if err := c.try(ctx, r, work); err != nil {
				return fmt.Errorf("%s: %w", work.title, err)
			}
		}
	}
	return nil
}

// site is a cluster on this machine.
type site struct {
	postgres backing.Postgres
	nats     backing.NATS
	database string
	nodes    []*launch.Server
}

func (c *clusterCommand) try(ctx context.Context, r *rig, work clusterWork) (err error) {
	var s site
	if s.postgres, err = backing.StartPostgres(); err != nil {
		return err
	}
	defer s.postgres.Remove()
	if s.nats, err = backing.StartNATS(); err != nil {
		return err
	}
	defer s.nats.Remove()
	if s.database, err = s.postgres.NewDatabase(); err != nil {
		return err
	}
	for range max(1, c.Nodes) {
		node := r.banmen("--database", s.database, "--nats", s.nats.URL())
		node.Data = r.folder
		defer node.Kill()
		if err := node.Start(); err != nil {
			return err
		}
		s.nodes = append(s.nodes, node)
	}
	if err = s.play(ctx, work, 2*r.Span); err != nil {
		for _, node := range s.nodes {
			err = fmt.Errorf("%w\nA node said:\n%s", err, node.Output())
		}
	}
	return err
}

func (s *site) play(ctx context.Context, work clusterWork, span time.Duration) error {
	var urls []string
	for _, node := range s.nodes {
		urls = append(urls, node.URL())
	}
	var readings []siteUsage
	var failures error
	t, err := playWatching(ctx, load.Cluster(urls, protocol.NewRoom{Game: work.rules.Name, Clock: work.clock}),
		load.Plan{Rules: work.rules, Rooms: work.rooms, Rate: work.rate}, span, func() usage {
			reading, err := s.usage()
			readings, failures = append(readings, reading), errors.Join(failures, err)
			return reading.nodes
		})
	if err = errors.Join(err, failures); err != nil {
		return err
	}
	before, after := readings[1], readings[2]
	// Rooms at rest cost by the second, and others by the move.
	count, per := float64(t.Moves), " a move"
	if work.rate > 0 && work.rate < 1 {
		count, per = t.elapsed.Seconds()*float64(work.rooms), " a room-second"
	}
	cpu := func(seconds float64) string { return figure(seconds*1e6/count, " µs"+per) }
	printRow(work.title, figure(t.movesPerSecond(), ""), figure(t.p50(), " ms"), figure(t.p99(), " ms"),
		cpu(after.nodes.cpu-before.nodes.cpu), cpu(after.postgres-before.postgres), cpu(after.nats-before.nats),
		figure(float64(after.written-before.written)/count, " B"+per), figure(t.memoryPerPlayer(), " KiB"))
	return nil
}

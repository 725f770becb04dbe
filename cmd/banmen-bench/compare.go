package main

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/banmen/banmen/cmd/banmen-bench/load"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub/protocol"
)

// workload is a crowd playing tic-tac-toe, and what is read off it.
type workload struct {
	name, title string
	plan        load.Plan
	// spans is how long it runs. A p99 needs many moves, and a whole round of pings.
	spans    time.Duration
	readings []reading
}

type reading struct {
	title, unit string
	of          func(trial) float64
	// most is the target, as a multiple of Colyseus's figure, or with ofBetter of the lower peer's. 0 is none.
	most     float64
	ofBetter bool
}

var workloads = []workload{
	{"busy", "500 busy rooms", load.Plan{Rooms: 500}, 1, []reading{
		{title: "CPU per move", unit: " µs", of: trial.cpuPerMove, most: 1},
		{title: "moves a second", of: trial.movesPerSecond},
	}},
	{"memory", "5,000 sockets", load.Plan{Rooms: 2500, Rate: 1000}, 1, []reading{
		{title: "memory per player", unit: " KiB", of: trial.memoryPerPlayer, most: 0.4, ofBetter: true},
	}},
	{"paced", "1,000 moves a second", load.Plan{Rooms: 500, Rate: 1000}, 2, []reading{
		{title: "p50 to the opponent", unit: " ms", of: trial.p50},
		{title: "p99 to the opponent", unit: " ms", of: trial.p99, most: 0.5},
		{title: "CPU per move", unit: " µs", of: trial.cpuPerMove},
	}},
	{"spectators", "2,000 spectators", load.Plan{Rooms: 1, Spectators: 2000, Rate: 12}, 2, []reading{
		{title: "CPU per delivery", unit: " µs", of: trial.cpuPerDelivery, most: 1},
		{title: "p99 to the opponent", unit: " ms", of: trial.p99, most: 0.25},
		{title: "p99 to a spectator", unit: " ms", of: trial.spectatorsP99},
	}},
}

type loadCommand struct {
	Only []string `default:"busy,memory,paced,spectators" enum:"busy,memory,paced,spectators" help:"The workloads to run."`
}

func (c *loadCommand) Run(r *rig) error {
	return r.with(func(ctx context.Context, r *rig) error { return c.measure(ctx, r, 1) })
}

type compareCommand struct {
	loadCommand
	Rounds int `default:"3" help:"How many times each server is measured. Figures are medians."`
}

func (c *compareCommand) Run(r *rig) error { return r.with(c.measure) }

func (c *compareCommand) measure(ctx context.Context, r *rig) error {
	peers, err := installPeers(ctx)
	if err != nil {
		return err
	}
	return c.loadCommand.measure(ctx, r, max(1, c.Rounds), peers...)
}

// measure takes the servers in turn, so that a slow spell of the machine falls on all of them.
func (c *loadCommand) measure(ctx context.Context, r *rig, rounds int, peers ...contender) error {
	rules := tictactoe.Rules()
	contenders := append([]contender{r.banmenWith(protocol.NewRoom{Game: rules.Name})}, peers...)
	heading := []string{"Work"}
	for _, contender := range contenders {
		heading = append(heading, contender.name)
	}
	if len(peers) > 0 {
		heading = append(heading, "Ratio", "Target")
	}
	printHeading(heading...)
	for _, work := range workloads {
		if !slices.Contains(c.Only, work.name) {
			continue
		}
		work.plan.Rules = rules
		trials := make([][]trial, len(contenders))
		for turn := range rounds * len(contenders) {
			i := turn % len(contenders)
			t, err := r.try(ctx, contenders[i], work.plan, work.spans*r.Span)
			if err != nil {
				return err
			}
			trials[i] = append(trials[i], t)
			if len(peers) > 0 {
				progress("%s on %s: %s", work.title, contenders[i].name, work.summary(t))
			}
		}
		for _, reading := range work.readings {
			printRow(append([]string{work.title + ": " + reading.title}, reading.cells(trials)...)...)
		}
	}
	return nil
}

func (w workload) summary(t trial) string {
	var parts []string
	for _, reading := range w.readings {
		parts = append(parts, reading.title+" "+figure(reading.of(t), reading.unit))
	}
	return strings.Join(parts, ", ")
}

// cells gives each server's median, and then how Banmen's compares.
func (r reading) cells(trialsByServer [][]trial) (cells []string) {
	var medians []float64
	for _, trials := range trialsByServer {
		var values []float64
		for _, t := range trials {
			values = append(values, r.of(t))
		}
		medians, cells = append(medians, median(values)), append(cells, figure(median(values), r.unit))
	}
	if len(medians) == 1 {
		return cells
	}
	ratio, target := medians[0]/medians[1], ""
	if r.ofBetter {
		ratio = medians[0] / slices.Min(medians[1:])
	}
	if r.most > 0 {
		target = verdict(ratio, r.most, "×")
	}
	return append(cells, figure(ratio, "×"), target)
}

package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/banmen/banmen/cmd/banmen-bench/load"
	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub/protocol"
)

const (
	soakSamples = 30
	// restlessness has a player reconnect after one step in twenty.
	restlessness = 0.05
	// mostGrowth is from the peak of the middle third of a soak to that of the last, in percent.
	mostGrowth = 5
)

type soakCommand struct {
	Sockets  int           `default:"18000" help:"How many players. The limit on open files must be higher."`
	Rate     float64       `default:"1000" help:"Moves a second."`
	Duration time.Duration `default:"10m" help:"How long they play."`
}

func (c *soakCommand) Run(r *rig) error { return r.with(c.measure) }

// measure fails on any error or lost move. In the end it kills the server, and checks every room after a restart.
func (c *soakCommand) measure(ctx context.Context, r *rig) error {
	server, rules := r.banmen("--metrics-addr", "127.0.0.1:0"), tictactoe.Rules()
	return r.serve(server, coreEach, func() error {
		plan := load.Plan{Rules: rules, Rooms: c.Sockets / 2, Rate: c.Rate, Restlessness: restlessness}
		crowd, err := load.Gather(ctx, load.Banmen(server.URL(), protocol.NewRoom{Game: rules.Name}), plan)
		if err != nil {
			return err
		}
		defer crowd.Leave()
		crowd.Play()
		var moves, reconnects int
		var memory, goroutines []float64
		for sample := range soakSamples {
			tally, err := crowd.Watch(c.Duration / soakSamples)
			if err != nil {
				return err
			}
			count, err := goroutinesOf(server)
			if err != nil {
				return err
			}
			moves, reconnects = moves+tally.Moves, reconnects+tally.Reconnects
			memory, goroutines = append(memory, usageOf(server).resident/mebibyte), append(goroutines, count)
			progress("Soak %d of %d: %d moves, p99 %s, %s, %.0f goroutines", sample+1, soakSamples, tally.Moves,
				figure(milliseconds(tally.Delays.Percentile(99)), " ms"), figure(memory[sample], " MiB"), count)
		}
		if _, err := crash(ctx, server, crowd); err != nil {
			return err
		}
		printHeading(fmt.Sprintf("%d sockets for %s", c.Sockets, c.Duration), "Measured", "Target")
		printRow("Moves and reconnects", fmt.Sprintf("%d and %d", moves, reconnects), "no error or lost move: met")
		printGrowth("Memory", memory, " MiB")
		printGrowth("Goroutines", goroutines, "")
		return nil
	})
}

func printGrowth(what string, samples []float64, unit string) {
	third := len(samples) / 3
	middle, last := slices.Max(samples[third:2*third]), slices.Max(samples[2*third:])
	printRow(what+": peaks of the middle and last thirds", figure(middle, unit)+" and "+figure(last, unit),
		"grows "+verdict(100*(last/middle-1), mostGrowth, "%"))
}

// crash kills the server, and gives the time from its restart until the whole crowd is back with nothing lost.
func crash(ctx context.Context, server *launch.Server, crowd *load.Crowd) (time.Duration, error) {
	if err := crowd.Settle(); err != nil {
		return 0, err
	}
	server.Kill()
	crowd.Leave()
	started := time.Now()
	if err := server.Start(); err != nil {
		return 0, err
	}
	err := crowd.Return(ctx)
	return time.Since(started), err
}

var (
	metricsAddress = regexp.MustCompile(`metrics.* address=(\S+)`)
	goroutineCount = regexp.MustCompile(`\ngo_goroutines (\S+)`)
)

func goroutinesOf(server *launch.Server) (float64, error) {
	address := metricsAddress.FindStringSubmatch(server.Output())
	if address == nil {
		return 0, errors.New("the server did not say where its metrics are")
	}
	response, err := load.HTTP.Get("http://" + address[1] + "/metrics")
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	metrics, err := io.ReadAll(response.Body)
	count := goroutineCount.FindSubmatch(metrics)
	if count == nil {
		return 0, errors.Join(errors.New("the metrics do not count goroutines"), err)
	}
	return strconv.ParseFloat(string(count[1]), 64)
}

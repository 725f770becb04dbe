package main

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/room"
)

// errand is something that users do, timed on a fresh server.
type errand struct {
	name, title string
	usual       int
	run         errandFunc
}

type errandFunc func(ctx context.Context, server *launch.Server, size int, span time.Duration) (string, error)

var errands = []errand{
	{"reversi", "CPU per move in %d busy Reversi rooms", 500, busyRooms(nil)},
	{"timed", "CPU per move in %d busy Reversi rooms with clocks", 500, busyRooms(&room.TimeControl{Initial: 300, Increment: 3})},
	{"quick", "Pairing %d who ask for quick play at once", 200, quickPlay},
	{"lobby", "A lobby with %d viewers, and a public game for every four", 200, watchedLobby},
	{"import", "Importing %d games", 100, importGames},
	{"return", "Restart after a kill, until %d players who reconnect at once are back", 1000, everyoneReturns},
}

type surveyCommand struct {
	Errands []string `default:"reversi,timed,quick,lobby,import,return" enum:"reversi,timed,quick,lobby,import,return" help:"What to time."`
}

func (c *surveyCommand) Run(r *rig) error { return r.with(c.measure) }

func (c *surveyCommand) measure(ctx context.Context, r *rig) error {
	printHeading("Work", "At that size", "At ten times it")
	for _, e := range errands {
		if !slices.Contains(c.Errands, e.name) {
			continue
		}
		cells := []string{fmt.Sprintf(e.title, e.usual)}
		for _, size := range []int{e.usual, 10 * e.usual} {
			cell, err := r.run(ctx, e, size)
			if err != nil {
				return err
			}
			cells = append(cells, cell)
		}
		printRow(cells...)
	}
	return nil
}

func (r *rig) run(ctx context.Context, e errand, size int) (outcome string, err error) {
	server := r.banmen()
	err = r.serve(server, coreEach, func() error {
		outcome, err = e.run(ctx, server, size, r.Span)
		return err
	})
	return outcome, err
}

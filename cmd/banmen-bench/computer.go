package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/banmen/banmen/cmd/banmen-bench/load"
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

const computerLevels = 8

type computerCommand struct {
	Opponents int `default:"100" help:"How many Reversi games against the computer run, spread over its levels."`
	Reviews   int `default:"10" help:"How many reviews run."`
}

func (c *computerCommand) Run(r *rig) error { return r.with(c.measure) }

// measure times moves between people while the computer has far more to do than it can. The load shares both cores.
func (c *computerCommand) measure(ctx context.Context, r *rig) error {
	server, rules := r.banmen(), reversi.Rules()
	return r.serve(server, bothCores, func() error {
		var background sync.WaitGroup
		defer background.Wait()
		ctx, end := context.WithCancelCause(ctx)
		defer end(nil)
		var answers atomic.Int64
		for i := range c.Opponents {
			background.Go(func() { end(playComputer(ctx, server.URL(), 1+i%computerLevels, &answers)) })
		}
		for i := range c.Reviews {
			background.Go(func() { end(askForReviews(ctx, server.URL(), rules, uint64(i))) })
		}
		started := time.Now()
		people := load.Banmen(server.URL(), protocol.NewRoom{Game: rules.Name})
		t, err := play(ctx, server, people, load.Plan{Rules: rules, Rooms: 100, Rate: 200}, 4*r.Span)
		if err != nil {
			return err
		}
		printHeading(fmt.Sprintf("%d computer games and %d reviews, on two cores", c.Opponents, c.Reviews), "Measured", "Target")
		printTarget("p99 of a move between people", t.p99(), 10, " ms")
		printTarget("Peak resident memory", t.after.peak/1e6, 512, " MB")
		printRow("The computer's moves a second", figure(float64(answers.Load())/time.Since(started).Seconds(), ""), "")
		return nil
	})
}

// playComputer answers at once and at random, game after game, until ctx ends.
func playComputer(ctx context.Context, server string, level int, answers *atomic.Int64) error {
	player, err := load.NewPlayer(ctx, server)
	if err != nil {
		return err
	}
	links, err := player.CreateRoom(ctx, protocol.NewRoom{Game: "reversi", Computer: &level})
	if err != nil {
		return err
	}
	link := player.Follow(client.Room(links.ID))
	var side *engine.Side
	answered := -1
	for message, err := range link.Messages(ctx) {
		switch message := message.(type) {
		case *protocol.Seat:
			side = message.Side
		case *protocol.Error:
			err = message
		case *protocol.Snapshot:
			switch {
			case message.Rev == answered:
			case message.Status == room.Over:
				answered, err = message.Rev, link.Send(client.About(room.Propose, room.Rematch))
			case message.Turn == *side:
				answered, err = message.Rev, link.Send(client.Move(message.Legal[rand.N(len(message.Legal))], message.Rev))
				if message.Underway {
					answers.Add(1)
				}
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// askForReviews has new games reviewed one after another, until ctx ends.
func askForReviews(ctx context.Context, server string, rules *engine.Rules, seed uint64) (err error) {
	for random := rand.New(rand.NewPCG(2, seed)); err == nil; {
		_, err = load.Request(ctx, http.MethodGet, server+"/api/review?game=reversi&moves="+load.RandomGame(rules, random).Transcript(), "", "")
	}
	return err
}

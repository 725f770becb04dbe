package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/record"
	"github.com/banmen/banmen/engine/reversi"
)

type matchCommand struct {
	First    string        `arg:"" help:"The command line of the GTP program whose score is given, such as 'banmen gtp --level 5'."`
	Second   string        `arg:"" help:"The command line of its opponent."`
	Games    int           `default:"200" help:"Games to play. Each opening is played twice, with the colours swapped."`
	Openings string        `type:"existingfile" placeholder:"FILE" help:"Transcripts to start from, drawn at random. By default, games start from the beginning."`
	Seed     uint64        `default:"1" help:"Seed for drawing the openings."`
	Patience time.Duration `default:"1m" help:"How long to wait for any one answer."`
}

func (c *matchCommand) Run() error { return c.run(os.Stdout, os.Stderr) }

func (c *matchCommand) run(stdout, stderr io.Writer) error {
	if c.Games < 1 {
		return errors.New("--games must be at least 1")
	}
	openings, err := c.openings()
	if err != nil {
		return err
	}
	var programs [2]*program
	for i, commandLine := range []string{c.First, c.Second} {
		if programs[i], err = startProgram(commandLine, c.Patience, stderr); err != nil {
			return err
		}
		defer programs[i].stop()
	}
	var score tally
	for number := range c.Games {
		side := engine.Side(number % 2)
		game, err := playGame([2]*program{programs[side], programs[side.Other()]}, openings[number/2%len(openings)])
		if err != nil {
			return fmt.Errorf("game %d, after %q: %w", number+1, game.Transcript(), err)
		}
		discs := game.Game().Outcome().Score
		score.add(discs[side] - discs[side.Other()])
		fmt.Fprintf(stderr, "%d of %d: %s %d-%d, %s\n", number+1, c.Games, game.Transcript(), discs[0], discs[1], score)
	}
	_, err = fmt.Fprintf(stdout, "%s\n%s\n%s\n", score, programs[0].timing(), programs[1].timing())
	return err
}

func (c *matchCommand) openings() (openings []engine.History, err error) {
	rules := reversi.Rules()
	if c.Openings == "" {
		return []engine.History{rules.Begin()}, nil
	}
	file, err := os.Open(c.Openings)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	for opening, err := range (record.Reversi{Rules: rules}).Read(file) {
		if err != nil {
			return nil, fmt.Errorf("%s: %w", c.Openings, err)
		}
		openings = append(openings, opening.History)
	}
	rand.New(rand.NewPCG(c.Seed, 0)).Shuffle(len(openings), func(i, j int) { openings[i], openings[j] = openings[j], openings[i] })
	return openings, nil
}

// playGame referees the programs, black first. After an error it gives the game so far.
func playGame(sides [2]*program, game engine.History) (engine.History, error) {
	for _, p := range sides {
		if err := p.do(func() error { return p.Begin(game) }); err != nil {
			return game, err
		}
	}
	for game.Game().Outcome() == nil {
		side := game.Game().Turn()
		mover, waiter := sides[side], sides[side.Other()]
		move, err := mover.timedMove(side)
		if err != nil {
			return game, err
		}
		if game, err = game.Play(move); err != nil {
			return game, fmt.Errorf("%s: %w", mover.name, err)
		}
		if err := waiter.do(func() error { return waiter.Tell(side, move) }); err != nil {
			return game, err
		}
	}
	return game, nil
}

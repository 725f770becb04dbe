package main

import (
	"cmp"
	"context"
	"os"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/engine/problem"
)

type playCommand struct {
	Game     string `arg:"" help:"reversi or tictactoe."`
	Computer *int   `placeholder:"LEVEL" help:"Play the computer: from 1 to 8 at Reversi, and to 3 at tic-tac-toe."`
	Side     string `help:"Your side against the computer: first (the default), second, random, or a name such as white or X."`
}

var errSideAlone = problem.New("entry.side_alone", "--side chooses your side against the computer. Add --computer LEVEL.")

func (c *playCommand) Run() error {
	return c.playHere(context.Background(), terminal.NewScreen(os.Stdin, os.Stdout, terminal.Language()))
}

func (c *playCommand) playHere(ctx context.Context, screen *terminal.Screen) error {
	rules, err := games.Find(c.Game)
	if err != nil {
		return err
	}
	var computer *terminal.Opponent
	if c.Computer != nil {
		if computer, err = terminal.ChooseOpponent(rules, *c.Computer, cmp.Or(c.Side, "first")); err != nil {
			return err
		}
	} else if c.Side != "" {
		return errSideAlone
	}
	return screen.PlayHere(ctx, rules, computer)
}

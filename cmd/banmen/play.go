package main

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/engine/problem"
)

type playCommand struct {
	Game     string `arg:"" name:"game-or-url" help:"reversi or tictactoe, to play at this keyboard; or a room's address, to sit or watch there."`
	Computer *int   `placeholder:"LEVEL" help:"Play the computer: from 1 to 8 at Reversi, and to 3 at tic-tac-toe."`
	Side     string `help:"Your side against the computer: first (the default), second, random, or a name such as white or X."`

	Name       string `help:"Your name on the room's server. It is remembered."`
	Watch      bool   `help:"Leave a free seat in the room free."`
	Passphrase string `env:"BANMEN_PASSPHRASE" placeholder:"TEXT" help:"The passphrase of a private server."`
	Identities string `type:"path" env:"BANMEN_IDENTITIES" placeholder:"DIR" help:"Where your identity on each server is kept. Use another folder to be another player."`
}

var (
	errSideAlone  = problem.New("entry.side_alone", "--side chooses your side against the computer. Add --computer LEVEL.")
	errLocalFlags = problem.New("entry.local_flags", "--computer and --side are for a game at this keyboard. A room already has its settings.")
	errRoomFlags  = problem.New("entry.room_flags", "--name and --watch are for a room. Give its address instead of a game.")
)

func (c *playCommand) Run() error {
	return c.play(context.Background(), terminal.NewScreen(os.Stdin, os.Stdout, terminal.Language()))
}

func (c *playCommand) play(ctx context.Context, screen *terminal.Screen) error {
	switch inRoom := strings.ContainsAny(c.Game, "/:"); {
	case inRoom && (c.Computer != nil || c.Side != ""):
		return errLocalFlags
	case inRoom:
		return c.playInRoom(ctx, screen)
	case c.Name != "" || c.Watch:
		return errRoomFlags
	}
	return c.playHere(ctx, screen)
}

func (c *playCommand) playInRoom(ctx context.Context, screen *terminal.Screen) error {
	address, err := terminal.ParseAddress(c.Game)
	if err != nil {
		return err
	}
	identities := terminal.Identities(cmp.Or(c.Identities, filepath.Join(xdg.StateHome, "banmen", "identities")))
	return screen.PlayInRoom(ctx, terminal.Visit{
		Address: address, Games: games, Identities: identities, Name: c.Name, Passphrase: c.Passphrase, Watch: c.Watch,
	})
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

package terminal

import (
	"context"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// Opponent is the computer's seat at a local game.
type Opponent struct {
	Side  engine.Side
	Level int
}

// localGame is a game with no server.
type localGame struct {
	table
	// computer is nil for two people.
	computer *Opponent
	history  engine.History
	// undone has the histories that redo returns to, the nearest last.
	undone   []engine.History
	resigned bool
	left     bool
}

// PlayHere plays one game for two at this keyboard, or against the computer if that is not nil.
func (s *Screen) PlayHere(ctx context.Context, rules *engine.Rules, computer *Opponent) error {
	g := localGame{table: newTable(s, rules), computer: computer, history: rules.Begin()}
	for g.result() == nil {
		if err := g.takeTurn(ctx); err != nil || g.left {
			return err
		}
	}
	g.showEnd(g.history, *g.result())
	return nil
}

func (g *localGame) result() *room.Result {
	if g.resigned {
		return &room.Result{Winner: new(g.history.Game().Turn().Other()), Reason: room.ByResignation}
	}
	return room.ResultOf(g.history.Game())
}

func (g *localGame) takeTurn(ctx context.Context) error {
	game := g.history.Game()
	g.showTurn(g.history)
	if g.computer != nil && g.computer.Side == game.Turn() {
		after, err := g.history.Play(g.rules.Computer.Move(ctx, game, g.computer.Level))
		if err == nil {
			g.advance(after, false)
			g.println("")
		}
		return err
	}
	for {
		g.askMove(game.Turn())
		line, err := g.readLine()
		if err != nil {
			g.endPrompt()
			return err
		}
		g.entered()
		if entry := tidy(line); commandOf(entry) == help {
			g.showHelp("help.local")
		} else if err := g.obey(entry); err != nil {
			g.refuse(err)
		} else {
			g.println("")
			return nil
		}
	}
}

func (g *localGame) obey(entry string) error {
	switch commandOf(entry) {
	case undo:
		return g.undo()
	case redo:
		return g.redo()
	case resign:
		g.resigned = true
	case quit:
		g.left = true
	case board:
	default:
		_, after, err := g.play(g.history, entry)
		if err != nil {
			return err
		}
		g.advance(after, true)
	}
	return nil
}

func (g *localGame) advance(after engine.History, typedHere bool) {
	g.announce(after, g.history.Len(), typedHere)
	g.history, g.undone = after, nil
}

// undo takes back one move, and against the computer also those that it has made since.
func (g *localGame) undo() error {
	keep := g.history.Len() - 1
	if g.computer != nil {
		keep = g.history.LastBy(g.computer.Side.Other())
	}
	if keep < 0 {
		return room.ErrNothingToUndo
	}
	g.announceTakeback(g.history, keep)
	g.history, g.undone = g.history.Rewind(keep), append(g.undone, g.history)
	return nil
}

func (g *localGame) redo() error {
	last := len(g.undone) - 1
	if last < 0 {
		return room.ErrNothingToRedo
	}
	g.announce(g.undone[last], g.history.Len(), false)
	g.history, g.undone = g.undone[last], g.undone[:last]
	return nil
}

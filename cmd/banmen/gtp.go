package main

import (
	"context"
	"io"
	"os"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai"
	"github.com/banmen/banmen/engine/ai/gtp"
	"github.com/banmen/banmen/engine/problem"
)

type gtpCommand struct {
	Level    *int           `xor:"strength" placeholder:"N" help:"Play at a level from 1 to 8. The default is 8."`
	MoveTime *time.Duration `xor:"strength" placeholder:"DURATION" help:"Play as well as possible within this time a move, such as 30ms."`
	threadsFlag
}

type threadsFlag struct {
	Threads int `default:"1" help:"Threads to search with."`
}

var (
	errLevel    = problem.New("bad_request.gtp_level", "--level must be from 1 to {{.Most}}.")
	errMoveTime = problem.New("bad_request.move_time", "--move-time must be more than zero.")
	errThreads  = problem.New("bad_request.threads", "--threads must be at least 1.")
)

// threads is no more than can run at once, since the rest would only be in the way.
func (f threadsFlag) threads() (int, error) {
	if f.Threads < 1 {
		return 0, errThreads
	}
	return min(f.Threads, runtime.GOMAXPROCS(0)), nil
}

func (c *gtpCommand) Run() error { return c.serve(os.Stdin, os.Stdout) }

func (c *gtpCommand) serve(in io.Reader, out io.Writer) error {
	move, err := c.mover()
	if err != nil {
		return err
	}
	build, _ := debug.ReadBuildInfo()
	return gtp.Serve(in, out, build.Main.Version, func(game engine.Game, allowed time.Duration) string {
		if allowed == 0 {
			return move(context.Background(), game)
		}
		ctx, cancel := context.WithTimeout(context.Background(), allowed)
		defer cancel()
		return move(ctx, game)
	})
}

func (c *gtpCommand) mover() (func(context.Context, engine.Game) string, error) {
	threads, err := c.threads()
	computer := &ai.Reversi{Threads: threads}
	level := computer.Levels()
	if c.Level != nil {
		level = *c.Level
	}
	switch {
	case err != nil:
		return nil, err
	case level < 1 || level > computer.Levels():
		return nil, errLevel.With("Most", computer.Levels())
	case c.MoveTime == nil:
		return func(ctx context.Context, game engine.Game) string { return computer.Move(ctx, game, level) }, nil
	case *c.MoveTime <= 0:
		return nil, errMoveTime
	}
	return ai.NewTimed(*c.MoveTime, threads).Move, nil
}

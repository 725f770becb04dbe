package load

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/banmen/banmen/engine"
)

const (
	mostScripts = 100
	// arrivingAtOnce is how many connect at a time while a crowd gathers.
	arrivingAtOnce = 32
	// patience is how long the last steps may take to reach everyone.
	patience = 30 * time.Second
)

// Plan is the size and the habits of a crowd.
type Plan struct {
	Rules *engine.Rules
	// Rooms have two players each, and this many Spectators.
	Rooms, Spectators int
	// Rate is in moves a second, over all rooms. With 0, each player answers at once.
	Rate float64
	// Restlessness is the chance that a player drops their socket after a step, and comes back on a new one.
	Restlessness float64
}

// Crowd is the people in some rooms of one server.
type Crowd struct {
	Plan
	meter   meter
	viewers []*viewer
	playing atomic.Bool

	// visit lasts while the crowd is connected. Its cause is the first thing to go wrong.
	visit     context.Context
	end       context.CancelCauseFunc
	listeners sync.WaitGroup
}

var errLeft = errors.New("the crowd has left")

// Gather opens the rooms and connects everyone. The same plan always plays the same games.
func Gather(ctx context.Context, host Host, plan Plan) (*Crowd, error) {
	c := &Crowd{Plan: plan}
	c.visit, c.end = context.WithCancelCause(ctx)
	random, scripts := rand.New(rand.NewPCG(1, 1)), make([]Script, min(plan.Rooms, mostScripts))
	for i := range scripts {
		scripts[i] = newScript(plan.Rules, random)
	}
	tables := make([]table, plan.Rooms)
	for i := range tables {
		tables[i].script = scripts[i%len(scripts)]
		c.viewers = append(c.viewers, &viewer{crowd: c, table: &tables[i], who: 0}, &viewer{crowd: c, table: &tables[i], who: 1})
	}
	players := len(c.viewers)
	for i := range plan.Rooms * plan.Spectators {
		c.viewers = append(c.viewers, &viewer{crowd: c, table: &tables[i%plan.Rooms], who: Spectator})
	}

	err := Each(plan.Rooms, arrivingAtOnce, func(i int) (err error) {
		if tables[i].room, err = host(ctx, tables[i].script); err != nil {
			return err
		}
		return errors.Join(c.viewers[2*i].arrive(), c.viewers[2*i+1].arrive())
	})
	if err == nil {
		err = Each(len(c.viewers)-players, arrivingAtOnce, func(i int) error { return c.viewers[players+i].arrive() })
	}
	if err != nil {
		c.Leave()
		return nil, fmt.Errorf("gathering: %w", err)
	}
	return c, nil
}

// Each does a task count times, some at once, and starts no more after an error.
func Each(count, atOnce int, task func(i int) error) error {
	tasks, ctx := errgroup.WithContext(context.Background())
	tasks.SetLimit(atOnce)
	for i := 0; i < count && ctx.Err() == nil; i++ {
		tasks.Go(func() error { return task(i) })
	}
	return tasks.Wait()
}

// Play sets the games going, once.
func (c *Crowd) Play() {
	c.playing.Store(true)
	for _, v := range c.viewers {
		if v.who == v.table.script.at(0).By {
			v.think(rand.Float64())
		}
	}
}

// Watch waits, and gives what has happened since the last call.
func (c *Crowd) Watch(span time.Duration) (Tally, error) {
	select {
	case <-c.visit.Done():
	case <-time.After(span):
	}
	return c.meter.take(), context.Cause(c.visit)
}

// Settle stops the games, and checks that everyone is shown every step that was taken.
func (c *Crowd) Settle() error {
	c.playing.Store(false)
	giveUp := time.Now().Add(patience)
	for _, v := range c.viewers {
		for v.seen.Load() < v.table.taken.Load() && c.visit.Err() == nil {
			if time.Now().After(giveUp) {
				return fmt.Errorf("a room took %d steps, and someone in it saw only %d", v.table.taken.Load(), v.seen.Load())
			}
			time.Sleep(time.Millisecond)
		}
	}
	return context.Cause(c.visit)
}

// Leave closes every socket.
func (c *Crowd) Leave() {
	c.end(errLeft)
	c.listeners.Wait()
}

// Return connects everyone at once after Leave, and checks that no room has lost a step. Only Banmen allows it.
func (c *Crowd) Return(ctx context.Context) error {
	c.visit, c.end = context.WithCancelCause(ctx)
	return Each(len(c.viewers), len(c.viewers), func(i int) error { return c.viewers[i].arrive() })
}

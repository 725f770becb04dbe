package load

import (
	"context"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/banmen/banmen/hub/room"
)

// table is what the people in one room share.
type table struct {
	room   Room
	script Script
	// taken counts the steps sent, and sentAt has the times of the latest, since epoch.
	taken  atomic.Int64
	sentAt [32]atomic.Int64
}

var epoch = time.Now()

func (t *table) stamp(step int) *atomic.Int64 { return &t.sentAt[step%len(t.sentAt)] }

// viewer is a player or a spectator.
type viewer struct {
	crowd  *Crowd
	table  *table
	who    int
	socket atomic.Pointer[Socket]
	seen   atomic.Int64
}

// arrive returns once the viewer has been shown the room, and goes on listening.
func (v *viewer) arrive() error {
	visit, end := v.crowd.visit, v.crowd.end
	socket, err := v.table.room(visit, v.who)
	if err != nil {
		return err
	}
	v.socket.Store(&socket)
	forget := context.AfterFunc(visit, func() { socket.Close() })
	if err := v.look(socket, false); err != nil {
		return err
	}
	v.crowd.listeners.Go(func() {
		err := v.listen(socket)
		forget()
		socket.Close()
		if err == nil {
			err = v.comeBack()
		}
		if err != nil {
			end(err)
		}
	})
	return nil
}

// listen gives nil when a player decides to drop the socket, which they do only while the opponent thinks.
func (v *viewer) listen(socket Socket) error {
	for {
		before := v.seen.Load()
		if err := v.look(socket, true); err != nil {
			return err
		}
		if v.seen.Load() > before && !v.toAct() && rand.Float64() < v.crowd.Restlessness {
			return nil
		}
	}
}

// comeBack stays away for long enough that the opponent has sometimes moved.
func (v *viewer) comeBack() error {
	select {
	case <-v.crowd.visit.Done():
		return nil
	case <-time.After(v.pause(2 * rand.Float64())):
	}
	v.crowd.meter.reconnects.Add(1)
	if err := v.arrive(); err != nil {
		return fmt.Errorf("reconnecting: %w", err)
	}
	return nil
}

// look takes in the next state of the room, and answers it. Steps that it missed while away are not timed.
func (v *viewer) look(socket Socket, timed bool) error {
	steps, err := socket.Next()
	now, seen := time.Since(epoch), int(v.seen.Load())
	switch {
	case err != nil || steps == seen:
		return err
	case steps < seen:
		return fmt.Errorf("a room went back from step %d to step %d", seen, steps)
	}
	v.crowd.meter.deliveries.Add(1)
	for i := seen; i < steps; i++ {
		switch step, delay := v.table.script.at(i), now-time.Duration(v.table.stamp(i).Load()); {
		case step.Action != room.Move:
		case v.who == Spectator:
			v.crowd.meter.watched(delay)
		case v.who != step.By:
			v.crowd.meter.moved(delay, timed)
		}
	}
	v.seen.Store(int64(steps))
	if v.toAct() {
		v.think(0.5 + rand.Float64())
	}
	return nil
}

func (v *viewer) toAct() bool { return v.table.script.at(int(v.seen.Load())).By == v.who }

// pause is a multiple of the time between steps that gives the plan's rate.
func (v *viewer) pause(multiple float64) time.Duration {
	if v.crowd.Rate == 0 {
		return 0
	}
	return time.Duration(multiple * float64(v.crowd.Rooms) / v.crowd.Rate * v.table.script.shareOfMoves() * float64(time.Second))
}

func (v *viewer) think(multiple float64) {
	if pause := v.pause(multiple); pause > 0 {
		time.AfterFunc(pause, v.act)
	} else {
		v.act()
	}
}

func (v *viewer) act() {
	if !v.crowd.playing.Load() {
		return
	}
	step := int(v.table.taken.Add(1)) - 1
	v.table.stamp(step).Store(int64(time.Since(epoch)))
	if err := (*v.socket.Load()).Send(v.table.script.at(step)); err != nil {
		v.crowd.end(err)
	}
}

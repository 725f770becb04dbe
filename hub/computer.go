package hub

import (
	"context"
	"errors"
	"time"

	"github.com/banmen/banmen/hub/pool"
	"github.com/banmen/banmen/hub/room"
)

const (
	// computerPause lets a person see their own move land before the answer does.
	computerPause = 300 * time.Millisecond
	// clockShare is the part of its remaining time that the computer may spend on one move.
	clockShare = 25
)

// promptComputer starts the computer on what it owes the room, and stops it on what it no longer does.
func (t *table) promptComputer() {
	command, owed := t.state.ComputerCommand()
	if !t.inCharge() {
		command, owed = room.Command{}, false
	}
	a := &t.autonomy
	if command == a.answering {
		return
	}
	if a.stopAnswering != nil {
		a.stopAnswering()
	}
	a.answering, a.stopAnswering = command, nil
	if owed {
		ctx, stop := context.WithCancel(t.hub.life)
		a.stopAnswering = stop
		state, command := t.state, command // A copy, or every move between people would put one on the heap.
		t.hub.spawn(func() { t.answer(ctx, state, command) })
	}
}

// answer goes through the room like anyone else's command, so a move for a position that has gone is refused.
func (t *table) answer(ctx context.Context, state *room.State, command room.Command) {
	if command.Action == room.Move {
		command.Move = t.hub.chooseMove(ctx, state, room.ComputerLevel(command.Player))
	}
	for ctx.Err() == nil && errors.Is(t.actAlone(command), ErrUnavailable) {
		sleep(ctx, retryEvery)
	}
}

func (h *Hub) chooseMove(ctx context.Context, state *room.State, level int) (move string) {
	started, budget := time.Now(), time.Minute
	if state.ClockRunning() {
		budget = time.Duration(state.Left[state.Turn()]) * time.Millisecond / clockShare
	}
	computer, game := state.History.Rules().Computer, state.History.Game()
	_ = h.searches.Run(ctx, pool.Live, func(turn context.Context) { // With an error, ctx has ended.
		turn, cancel := context.WithDeadline(turn, started.Add(budget))
		defer cancel()
		move = computer.Move(turn, game, level)
	})
	sleep(ctx, min(computerPause, budget/2)-time.Since(started))
	return move
}

func sleep(ctx context.Context, d time.Duration) {
	select {
	case <-ctx.Done():
	case <-time.After(d):
	}
}

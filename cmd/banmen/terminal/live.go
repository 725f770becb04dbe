package terminal

import (
	"context"
	"errors"
	"time"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

var errRoomGone = problem.New("not_found.terminal_room", "This address no longer leads to the room.")

// liveGame is the terminal's side of a room. One goroutine owns it.
type liveGame struct {
	table
	visit Visit
	link  *client.Link

	seat protocol.Seat
	// now is the latest snapshot, which came at nowAt and has this history. It is nil before the first.
	now     *protocol.Snapshot
	nowAt   time.Time
	history engine.History
	// lastChat has the newest id shown, for players and for spectators, whose lines may be held back.
	lastChat map[bool]int64

	// pending is a request that has had no answer yet. Entries wait for it, so that each sees what the last one did.
	pending *protocol.Request
	offline bool
	// shownClock is the line above the prompt.
	shownClock string
	triedSeat  bool
	left       bool
}

func (g *liveGame) run(ctx context.Context) (err error) {
	g.lastChat = map[bool]int64{}
	messages, lines := feed(ctx, g.link.Messages(ctx)), feed(ctx, g.lines)
	ticks := time.Tick(time.Second / 4)
	for err == nil && !g.left && (lines != nil || g.now.Status != room.Over) {
		entries := lines
		if g.now == nil || g.pending != nil {
			entries = nil
		} else if !g.asked {
			g.ask()
		}
		select {
		case message := <-messages:
			err = g.receive(message.value, message.err)
		case line := <-entries:
			if line.err == nil {
				g.entered()
				g.obey(line.value)
			} else {
				lines, err = nil, g.inputEnded(line.err)
			}
		case <-ticks:
			g.tickClock()
		case <-ctx.Done():
			err = ctx.Err()
		}
	}
	return err
}

// inputEnded lets someone who came to watch, with no keyboard, see the game out.
func (g *liveGame) inputEnded(err error) error {
	cameToWatch := (g.visit.Watch || g.visit.WatchOnly) && g.seat.Side == nil
	if !errors.Is(err, ErrInputEnded) || g.now.Status != room.Over && !cameToWatch {
		return err
	}
	g.left = g.typed
	return nil
}

func (g *liveGame) receive(message any, err error) error {
	if websocket.IsCloseError(err, protocol.CloseGone) {
		return errRoomGone
	}
	switch message := message.(type) {
	case *protocol.Seat:
		if message.Side != nil && !message.Side.Valid() {
			return errOddServer
		}
		g.seat = *message
	case *protocol.Snapshot:
		return g.update(message)
	case *protocol.Chat:
		g.showChat(message)
	case *protocol.Error:
		g.println(g.paint(red, inert(message.Message)))
		if g.isSitting() {
			g.showChanges(nil, g.history, false)
		}
		g.pending = nil
	case *client.Offline:
		if g.now == nil {
			return g.visit.unreachable(message.Cause)
		}
		g.pending, g.offline, g.triedSeat = nil, true, false
		g.say("offline")
	}
	return err
}

func (g *liveGame) isOwn(side engine.Side) bool {
	return g.seat.Side != nil && (g.seat.Both || *g.seat.Side == side)
}

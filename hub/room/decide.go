package room

import "github.com/banmen/banmen/engine"

// Action is what a command asks for.
type Action string

// The actions. All but Reinvite and Flag are also types of message on the socket.
const (
	Sit      Action = "sit"
	Move     Action = "move"
	Undo     Action = "undo"
	Redo     Action = "redo"
	Resign   Action = "resign"
	Abort    Action = "abort"
	Claim    Action = "claim"
	Propose  Action = "offer"
	Accept   Action = "accept"
	Decline  Action = "decline"
	Withdraw Action = "withdraw"
	Reinvite Action = "reinvite"
	Flag     Action = "flag"
)

// The orders that an event gives its rooms. No socket can send them.
const (
	// Direct sets the command's Direction, and Adjudicate its Result. Count ends the game by the board as it stands.
	Direct     Action = "direct"
	Adjudicate Action = "adjudicate"
	Count      Action = "count"
)

// Command is a request to change a room, with all that the decision may need from outside.
type Command struct {
	Action Action
	Player string
	// Invite is the one that a player who sits came by.
	Invite    string
	Move      string
	Rev       int
	What      Proposal
	Direction *Direction
	Result    *Result

	// At is when the command arrived. RetriedAt is set if the server has held it since, which no move is charged for.
	At, RetriedAt Millis
	// Lag is the round trip to the side to move, as the server measured it.
	Lag Millis
	// AwaySince is when each side's last socket closed, and nil for a side that is here.
	AwaySince [2]*Millis
	// FreshID names the next game or the new invite, should the command lead to one.
	FreshID string
}

// Decide gives the event that a command leads to, or the problem that refuses it.
func (s State) Decide(command Command) (Event, error) {
	// Commands are stamped before they queue, so one may be a moment older than the position.
	command.At = max(command.At, s.MovedAt)
	event, err := s.decide(command)
	event.At = max(command.At, command.RetriedAt)
	if event.Kind == Moved {
		event.Lag += event.At - command.At
	}
	return event, err
}

func (s State) decide(command Command) (Event, error) {
	switch command.Action {
	case Sit:
		return s.decideSit(command.Player, command.Invite)
	case Reinvite:
		return s.decideReinvite(command)
	case Flag:
		return s.decideFlag(command)
	case Direct, Adjudicate, Count:
		return s.decideOrder(command)
	}

	side, seated := s.SideOf(command.Player)
	if !seated {
		return Event{}, ErrNotAPlayer
	}
	if s.OneDevice() {
		side = s.Turn()
	}
	switch command.Action {
	case Move:
		return s.decideMove(side, command)
	case Undo:
		return s.decideUndo(command)
	case Redo:
		return s.decideRedo(side, command)
	case Resign:
		return ended(new(side.Other()), ByResignation), s.requirePlaying()
	case Abort:
		return s.decideAbort()
	case Claim:
		return s.decideClaim(side, command)
	case Propose:
		return s.decideOffer(side, command)
	case Accept, Decline, Withdraw:
		return s.decideAnswer(side, command)
	}
	return Event{}, ErrUnknownAction
}

func (s State) requirePlaying() error {
	switch s.Status() {
	case Waiting:
		return ErrNotStarted
	case Over:
		return ErrGameOver
	}
	return nil
}

func (s State) decideMove(side engine.Side, command Command) (Event, error) {
	switch err := s.requirePlaying(); {
	case err != nil:
		return Event{}, err
	case s.Paused():
		return Event{}, ErrPaused
	case command.Rev != s.Rev:
		return Event{}, ErrStaleRev
	case side != s.Turn():
		return Event{}, ErrNotYourTurn
	}
	_, err := s.History.Game().Play(command.Move)
	return Event{Kind: Moved, Move: command.Move, Lag: s.allowance(command.Lag)}, err
}

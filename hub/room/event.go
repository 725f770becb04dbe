package room

import (
	"fmt"

	"github.com/banmen/banmen/engine"
)

// Kind is what happened.
type Kind string

// The kinds of event.
const (
	Sat       Kind = "sat"
	Reinvited Kind = "reinvited"
	Moved     Kind = "moved"
	Rewound   Kind = "rewound"
	Offered   Kind = "offered"
	Rebuffed  Kind = "rebuffed"
	Ended     Kind = "ended"
	Rematched Kind = "rematched"
	Directed  Kind = "directed"
)

// Event is one entry of a room's log. Its JSON is a stored format. It never holds a name or chat.
type Event struct {
	Kind   Kind        `json:"kind"`
	At     Millis      `json:"at"`
	Side   engine.Side `json:"side,omitempty"`
	Player string      `json:"player,omitempty"`
	Move   string      `json:"move,omitempty"`
	// Lag is the time that a move is not charged.
	Lag Millis `json:"lag,omitempty"`
	// Keep is how many moves are left after rewinding.
	Keep      int        `json:"keep,omitempty"`
	What      Proposal   `json:"what,omitempty"`
	Result    *Result    `json:"result,omitempty"`
	Direction *Direction `json:"direction,omitempty"`
	// ID is the new invite, or the id of the next game.
	ID string `json:"id,omitempty"`
	// Opening is the next game's given moves, when they are not the last game's.
	Opening string `json:"opening,omitempty"`
}

// Apply gives the state after an event. It fails only for an event that Decide did not give for this state.
func (s State) Apply(event Event) (State, error) {
	s.Seq++
	switch event.Kind {
	case Sat:
		s.Seats[event.Side], s.MovedAt = event.Player, event.At
	case Reinvited:
		s = s.reinvited(event.ID)
	case Moved:
		return s.moved(event)
	case Rewound:
		s = s.rewound(event)
	case Offered:
		s.Offer = &Offer{What: event.What, By: event.Side}
	case Rebuffed:
		s.Rebuffs[event.Side]++
		s.Offer = nil
	case Ended:
		s = s.charged(event.At, 0).finished(event.Result)
	case Rematched:
		return s.rematched(event)
	case Directed:
		s = s.directed(event)
	default:
		return s, fmt.Errorf("unknown kind of event %q", event.Kind)
	}
	return s, nil
}

func (s State) moved(event Event) (State, error) {
	history, err := s.History.Play(event.Move)
	if err != nil {
		return s, err
	}
	mover := s.Turn()
	s = s.charged(event.At, event.Lag)
	if s.ClockRunning() {
		s.Left[mover] += s.Settings.TimeControl.increment()
	}
	s.History = history
	s.Rev++
	if s.nextUndone() == event.Move {
		s.Undone = s.Undone[len(event.Move):]
	} else {
		s.Undone = ""
	}
	s.Rebuffs[mover] = max(0, s.Rebuffs[mover]-1)
	if s.Offer != nil && s.Offer.endsWithMoveBy(mover) {
		s.Offer = nil
	}
	if result := ResultOf(history.Game()); result != nil {
		s = s.finished(result)
	}
	return s, nil
}

package room

import "github.com/banmen/banmen/engine/problem"

// TimeControl is a room's clock, in whole seconds.
type TimeControl struct {
	Initial   int `json:"initial"`
	Increment int `json:"increment"`
}

// The longest clock, in seconds.
const (
	MaxInitial   = 7 * 24 * 60 * 60
	MaxIncrement = 24 * 60 * 60
)

// MaxLagAllowance is the most that a move is spared, and so the most that a flag is delayed.
const MaxLagAllowance Millis = 400

// ErrBadClock refuses a time control outside the limits.
var ErrBadClock = problem.New("bad_request.clock", "A clock starts with 1 second to 7 days, and adds 0 seconds to 1 day a move.")

// Validate accepts nil, which is no clock.
func (c *TimeControl) Validate() error {
	if c != nil && (c.Initial < 1 || c.Initial > MaxInitial || c.Increment < 0 || c.Increment > MaxIncrement) {
		return ErrBadClock
	}
	return nil
}

func (c *TimeControl) initial() Millis   { return Millis(c.Initial) * Second }
func (c *TimeControl) increment() Millis { return Millis(c.Increment) * Second }

// ClockRunning reports whether the side to move is using up time.
func (s State) ClockRunning() bool {
	return s.Settings.TimeControl != nil && s.Status() == Playing && s.Underway() && !s.Paused()
}

// ClockAt is the time that each side has left at an instant.
func (s State) ClockAt(now Millis) [2]Millis {
	left := s.Left
	if s.ClockRunning() {
		left[s.Turn()] = max(0, left[s.Turn()]-max(0, now-s.MovedAt))
	}
	return left
}

// Deadline is when the flag of the side to move falls, given the lag on its connection.
func (s State) Deadline(lag Millis) (at Millis, running bool) {
	if due, limited := s.MoveDue(); limited {
		return due, true
	}
	return s.MovedAt + s.Left[s.Turn()] + s.allowance(lag), s.ClockRunning()
}

// Overdue reports whether a command came too late: the flag must fall before it is decided.
func (s State) Overdue(command Command) bool {
	deadline, running := s.Deadline(command.Lag)
	return running && command.At >= deadline
}

func (s State) allowance(lag Millis) Millis {
	if !s.ClockRunning() {
		return 0
	}
	return min(max(lag, 0), MaxLagAllowance)
}

// charged takes the time since the last move, less the lag, from the side to move.
func (s State) charged(now, lag Millis) State {
	s.Left, s.MovedAt = s.ClockAt(now-lag), now
	return s
}

func (s State) decideFlag(command Command) (Event, error) {
	if !s.Overdue(command) {
		return Event{}, ErrTimeRemains
	}
	return ended(new(s.Turn().Other()), ByTime), nil
}

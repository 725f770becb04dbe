package room

import "github.com/banmen/banmen/engine/problem"

// Fixture makes a room one game of a club event.
type Fixture struct {
	// Event is the event's id, which lets anyone join it, so it stays out of snapshots.
	Event string `json:"event"`
	Conduct
}

// Conduct is what an organiser lays down for every room of an event.
type Conduct struct {
	Paused bool     `json:"paused"`
	Chat   ChatRule `json:"chat"`
}

// ChatRule is what may be said in an event's rooms.
type ChatRule string

// The rules for chat.
const (
	FreeChat    ChatRule = "on"
	PhrasesOnly ChatRule = "phrases"
	NoChat      ChatRule = "off"
)

// MoveLimit is the longest that one move may take in an event without clocks.
const MoveLimit = 10 * Minute

// Why a command is refused in an event's room.
var (
	ErrPaused      = problem.New("not_playing.paused", "The organiser has paused the games.")
	ErrEventGame   = problem.New("not_allowed.event_game", "An event’s game cannot be aborted or played again.")
	ErrPhrasesOnly = problem.New("not_allowed.phrases_only", "The organiser has limited chat to the set phrases.")
	ErrNoChat      = problem.New("not_allowed.no_chat", "The organiser has turned chat off.")
)

// Serious reports whether a game is on whose players may get no help from the computer.
func (s State) Serious() bool { return s.Status() == Playing && (s.Fixture != nil || s.Settings.Rated) }

// EventOf is the id of the room's event, but only for its two players.
func (s State) EventOf(player string) string {
	if _, seated := s.SideOf(player); !seated || s.Fixture == nil {
		return ""
	}
	return s.Fixture.Event
}

// Paused reports whether an organiser has stopped the clocks, and with them the moves.
func (s State) Paused() bool { return s.Fixture != nil && s.Fixture.Paused }

// AllowsChat refuses a line that an organiser has ruled out.
func (s State) AllowsChat(setPhrase bool) error {
	switch {
	case s.Fixture == nil:
	case s.Fixture.Chat == NoChat:
		return ErrNoChat
	case s.Fixture.Chat == PhrasesOnly && !setPhrase:
		return ErrPhrasesOnly
	}
	return nil
}

// MoveDue is when the side to move loses an event's game in which no clock runs, so that nobody can stall a round.
// A first move may take as long as the whole clock.
func (s State) MoveDue() (at Millis, limited bool) {
	if s.Fixture == nil || s.Paused() || s.Status() != Playing || s.ClockRunning() {
		return 0, false
	}
	if control := s.Settings.TimeControl; control != nil {
		return s.MovedAt + control.initial(), true
	}
	return s.MovedAt + MoveLimit, true
}

// decideOrder decides what only an event can ask for.
func (s State) decideOrder(command Command) (Event, error) {
	if s.Fixture == nil {
		return Event{}, ErrUnknownAction
	}
	switch command.Action {
	case Direct:
		return Event{Kind: Directed, Direction: command.Direction}, nil
	case Count:
		outcome := s.History.Rules().EventScoring().Interrupt(s.History.Game())
		command.Result = &Result{Winner: outcome.Winner, Reason: ByAdjudication, Score: outcome.Score}
	}
	return Event{Kind: Ended, Result: command.Result}, s.requirePlaying()
}

// Direction is how an event wants a room to be. The seats change when someone is given their place back.
type Direction struct {
	Conduct
	Seats [2]string `json:"seats"`
}

func (s State) directed(event Event) State {
	if event.Direction.Paused != s.Paused() {
		s = s.charged(event.At, 0)
	}
	s.Fixture = &Fixture{Event: s.Fixture.Event, Conduct: event.Direction.Conduct}
	s.Seats = event.Direction.Seats
	return s
}

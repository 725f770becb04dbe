package event

import (
	"cmp"

	"github.com/banmen/banmen/hub/room"
)

// DefaultLength is the number of rounds of a Swiss event that names none.
const DefaultLength = 5

// Settings are what an organiser can change at any time. Nil leaves one as it is.
type Settings struct {
	Rounds   *int           `json:"rounds,omitempty"`
	Chat     *room.ChatRule `json:"chat,omitempty"`
	Approval *bool          `json:"approval,omitempty"`
	Paused   *bool          `json:"paused,omitempty"`
}

// Begin checks an event whose id, system, scoring and maker are filled in, and gives it its settings.
func (s *State) Begin(settings Settings) error {
	s.Chat = room.FreeChat
	switch s.System = cmp.Or(s.System, Swiss); s.System {
	case Swiss:
		s.Length, s.Double = DefaultLength, false
	case RoundRobin:
		settings.Rounds = nil
	default:
		return ErrBadSystem
	}
	return s.Adjust(settings)
}

// Adjust changes settings. Setting the rounds to those played ends the event early.
func (s *State) Adjust(settings Settings) error {
	assign(&s.Length, settings.Rounds)
	assign(&s.Chat, settings.Chat)
	assign(&s.Approval, settings.Approval)
	assign(&s.Paused, settings.Paused)
	least, most := max(1, len(s.Rounds)), max(MaxRounds, len(s.Rounds))
	switch {
	case settings.Rounds != nil && (s.Length < least || s.Length > most):
		return ErrBadLength.With("Least", least).With("Most", most)
	case s.Chat != room.FreeChat && s.Chat != room.PhrasesOnly && s.Chat != room.NoChat:
		return ErrBadChat
	}
	return nil
}

func assign[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

// Planned is how many rounds the event will have, as far as can be told now.
func (s State) Planned() int {
	if s.System == Swiss {
		return s.Length
	}
	needed := len(s.Rounds) + s.roundRobin().roundsLeft()
	return min(needed, cmp.Or(s.Length, needed))
}

// Finished reports whether the last round has all its results.
func (s State) Finished() bool {
	return len(s.Rounds) > 0 && s.Current().Open() == 0 && len(s.Rounds) >= s.Planned()
}

// DoneFor reports whether the last round has begun, and a player has no open game in it.
func (s State) DoneFor(player string) bool {
	game, _ := s.Current().Find(player)
	return len(s.Rounds) > 0 && (game == nil || game.Result != nil) && len(s.Rounds) >= s.Planned()
}

package event

import (
	"slices"
	"strings"
)

// Entrant is someone who has entered, or asked to.
type Entrant struct {
	Player string `json:"player"`
	Status Status `json:"status"`
}

// Status is whether an entrant will be paired.
type Status string

// The statuses.
const (
	// Waiting is for the organiser's approval.
	Waiting Status = "waiting"
	Active  Status = "active"
	// Resting sits out the next round, and is then Active again.
	Resting   Status = "resting"
	Withdrawn Status = "withdrawn"
	// Removed is withdrawn, left out of the standings, and cannot enter again.
	Removed Status = "removed"
)

// Playing reports whether an entrant has rounds to come.
func (s Status) Playing() bool { return s == Active || s == Resting }

// PhonelessPrefix starts the id of an entrant whom the organiser typed in. No person's own id has a colon.
const PhonelessPrefix = "desk:"

// Phoneless reports whether an entrant plays on a wooden board.
func Phoneless(player string) bool { return strings.HasPrefix(player, PhonelessPrefix) }

// StatusOf is empty for someone who has not entered.
func (s State) StatusOf(player string) Status {
	if entrant := s.entrant(player); entrant != nil {
		return entrant.Status
	}
	return ""
}

func (s State) entrant(player string) *Entrant {
	if i := slices.IndexFunc(s.Entrants, func(e Entrant) bool { return e.Player == player }); i >= 0 {
		return &s.Entrants[i]
	}
	return nil
}

// Enter adds a player, or brings back one who withdrew. Entering twice changes nothing.
func (s *State) Enter(player string) error {
	status, most := Active, MaxEntrants
	if s.Approval && !Phoneless(player) && !s.Organises(player) {
		status = Waiting
	}
	if s.System == RoundRobin {
		most = MaxRoundRobinEntrants
	}
	switch known := s.entrant(player); {
	case known != nil && known.Status == Removed:
		return ErrRemoved
	case known != nil && known.Status != Withdrawn:
	case s.Finished():
		return ErrFinished
	case known != nil && s.System == Swiss && s.DoneFor(player): // A round robin would add rounds for them.
		return ErrNoGamesLeft
	case known != nil:
		known.Status = status
	// Those who were removed free their places, up to a point.
	case len(s.Entrants)-len(s.having(Removed)) >= most || len(s.Entrants) >= 2*most:
		return ErrFull.With("Most", most)
	default:
		s.Entrants = append(s.Entrants, Entrant{Player: player, Status: status})
	}
	return nil
}

func (s State) having(status Status) (players []string) {
	for _, entrant := range s.Entrants {
		if entrant.Status == status {
			players = append(players, entrant.Player)
		}
	}
	return players
}

// SetStatus is the organiser's, but someone who is playing may rest or withdraw. Leaving forfeits an open game.
func (s *State) SetStatus(by, player string, status Status) error {
	entrant := s.entrant(player)
	switch {
	case !s.Organises(by) && (by != player || !s.StatusOf(by).Playing() || status == Removed):
		return ErrNotOrganiser
	case entrant == nil:
		return ErrNoEntrant
	case !status.Playing() && status != Withdrawn && status != Removed:
		return ErrBadStatus
	// A withdrawal changes the opponents' tie-breaks, so a final ranking is not a player's to move.
	case !s.Organises(by) && s.Finished():
		return ErrFinished
	case !s.Organises(by) && s.DoneFor(by):
		return ErrNoGamesLeft
	}
	entrant.Status = status
	if game, side := s.Current().Find(player); !status.Playing() && game != nil && game.Result == nil {
		game.Result = s.award(new(side.Other()), Forfeit)
	}
	if status == Removed && player != s.Organisers[0] {
		s.dismiss(player)
	}
	return nil
}

// Leave withdraws someone who is gone for good, unless they have played their last game.
func (s *State) Leave(player string) error {
	switch status := s.StatusOf(player); {
	case status == Waiting:
		s.entrant(player).Status = Withdrawn
	case status.Playing() && !s.DoneFor(player):
		return s.SetStatus(player, player, Withdrawn)
	}
	return nil
}

// ShareRole makes an entrant an organiser, or no longer one.
func (s *State) ShareRole(player string, organises bool) error {
	switch {
	case player == s.Organisers[0]:
		return ErrMaker
	case s.entrant(player) == nil:
		return ErrNoEntrant
	case Phoneless(player):
		return ErrNoPhone
	}
	if s.dismiss(player); organises {
		s.Organisers = append(s.Organisers, player)
	}
	return nil
}

func (s *State) dismiss(organiser string) {
	s.Organisers = slices.DeleteFunc(s.Organisers, func(id string) bool { return id == organiser })
}

// GivePlace hands an entrant's games and standing to someone who has just entered: the same person on a new device.
// Nothing of the old identity goes with it, not even the organiser's role.
func (s *State) GivePlace(from, to string) error {
	if s.entrant(from) == nil || s.entrant(to) == nil || from == to {
		return ErrNoEntrant
	}
	if err := s.CanSucceed(to); err != nil {
		return err
	}
	if from != s.Organisers[0] {
		s.dismiss(from)
	}
	s.Entrants = slices.DeleteFunc(s.Entrants, func(e Entrant) bool { return e.Player == to })
	s.entrant(from).Player = to
	if i := slices.Index(s.Table, from); i >= 0 {
		s.Table[i] = to
	}
	for _, round := range s.Rounds {
		round.exchange(from, to)
	}
	return nil
}

// CanSucceed says why an entrant cannot be given someone's place, if they cannot.
func (s State) CanSucceed(player string) error {
	switch {
	case Phoneless(player):
		return ErrNoPhone
	case s.Paired(player) || slices.Contains(s.Table, player):
		return ErrHasPlayed
	}
	return nil
}

// Paired reports whether a player has had a game or a bye.
func (s State) Paired(player string) bool {
	return slices.ContainsFunc(s.Rounds, func(r Round) bool { return r.includes(player) })
}

func (r Round) includes(player string) bool {
	game, _ := r.Find(player)
	return game != nil || r.HasBye(player)
}

// exchange puts each of two players wherever the other stands.
func (r Round) exchange(a, b string) {
	swap := func(player *string) {
		switch *player {
		case a:
			*player = b
		case b:
			*player = a
		}
	}
	for i := range r.Pairings {
		swap(&r.Pairings[i].Players[0])
		swap(&r.Pairings[i].Players[1])
	}
	for i := range r.Byes {
		swap(&r.Byes[i].Player)
		swap(&r.Byes[i].InsteadOf)
	}
}

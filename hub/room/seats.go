package room

import (
	"slices"
	"strconv"
	"strings"

	"github.com/banmen/banmen/engine"
)

const computerPrefix = "computer:"

// Computer is the id that the computer sits under at a level. No person's id has a colon.
func Computer(level int) string { return computerPrefix + strconv.Itoa(level) }

// ComputerLevel is the level in a computer's id, and 0 for anyone else.
func ComputerLevel(player string) int {
	digits, ok := strings.CutPrefix(player, computerPrefix)
	if !ok {
		return 0
	}
	level, _ := strconv.Atoi(digits)
	return level
}

// SideOf finds a player's seat. On one device, it is the first.
func (s State) SideOf(player string) (side engine.Side, seated bool) {
	index := slices.Index(s.Seats[:], player)
	return engine.Side(index), index >= 0 && player != ""
}

// OneDevice reports whether one player holds both seats, for two people at the same screen.
func (s State) OneDevice() bool { return s.Seats[0] != "" && s.Seats[0] == s.Seats[1] }

// Practice reports whether no other person's result is at stake: on one device, or against the computer.
func (s State) Practice() bool {
	return s.OneDevice() || ComputerLevel(s.Seats[0]) > 0 || ComputerLevel(s.Seats[1]) > 0
}

// AwaitsMoveBy reports whether the game is on and it is this player's turn.
func (s State) AwaitsMoveBy(player string) bool {
	return s.Status() == Playing && s.Seats[s.Turn()] == player
}

// ComputerCommand is what the computer owes the room just now, if anything: an answer to an offer, or a Move
// that is still to be chosen. It grants everything but a draw.
func (s State) ComputerCommand() (command Command, owed bool) {
	for _, side := range engine.Sides {
		command = Command{Player: s.Seats[side], Rev: s.Rev}
		switch {
		case ComputerLevel(command.Player) == 0:
		case s.Offer != nil && s.Offer.By != side:
			command.Action, command.What = Accept, s.Offer.What
			if command.What == Draw {
				command.Action = Decline
			}
			return command, true
		case s.AwaitsMoveBy(command.Player):
			command.Action = Move
			return command, true
		}
	}
	return Command{}, false
}

// Restless reports whether the room will change by itself, through a clock or the computer.
func (s State) Restless() bool {
	_, owed := s.ComputerCommand()
	_, timed := s.Deadline(0)
	return owed || timed
}

// CanReinvite reports whether a player may send everyone else away and get a new invite.
func (s State) CanReinvite(player string) bool {
	return player != "" && player == s.Maker && s.Untouched() && s.Status() != Over && !s.Practice()
}

func (s State) seatsFilled() bool { return s.Seats[0] != "" && s.Seats[1] != "" }

func (s State) decideSit(player, invite string) (Event, error) {
	_, seated := s.SideOf(player)
	switch {
	case player == "":
		return Event{}, ErrAnonymous
	case seated:
		return Event{}, ErrAlreadySeated
	case s.seatsFilled() || invite != s.ID:
		return Event{}, ErrSeatTaken
	case s.Status() == Over:
		return Event{}, ErrGameOver
	}
	return Event{Kind: Sat, Side: engine.Side(slices.Index(s.Seats[:], "")), Player: player}, nil
}

func (s State) decideReinvite(command Command) (Event, error) {
	if !s.CanReinvite(command.Player) {
		return Event{}, ErrCannotReinvite
	}
	return Event{Kind: Reinvited, ID: command.FreshID}, nil
}

func (s State) reinvited(id string) State {
	for side, player := range s.Seats {
		if player != s.Maker {
			s.Seats[side] = ""
		}
	}
	s.ID, s.Offer, s.Rebuffs = id, nil, [2]int{}
	return s
}

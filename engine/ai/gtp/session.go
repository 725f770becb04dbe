package gtp

import (
	"errors"
	"strings"

	"github.com/banmen/banmen/engine"
)

const pass = "pass"

var colours = [2]string{"black", "white"}

// session is the game that a controller has set up.
type session struct {
	player  Player
	history engine.History
	// earlier has the game before each move that undo can take back. A pass is among them only if it was spelt out.
	earlier []engine.History
	clocks  [2]clock
	initial clock
	done    bool
}

func sideOf(colour string) (engine.Side, error) {
	for side, name := range colours {
		if colour == name || colour == name[:1] {
			return engine.Side(side), nil
		}
	}
	return 0, errSyntax
}

func (s *session) hasTurn(side engine.Side) bool {
	return s.history.Game().Turn() == side && s.history.Game().Outcome() == nil
}

func (s *session) clear([]string) (string, error) {
	s.history, s.earlier, s.clocks = s.history.Rules().Begin(), nil, [2]clock{s.initial, s.initial}
	return "", nil
}

// play takes a pass from any side that cannot move now, since the rules have already passed for it.
func (s *session) play(arguments []string) (string, error) {
	side, err := sideOf(arguments[0])
	if err != nil {
		return "", err
	}
	next, move := s.history, arguments[1]
	if move != pass {
		next, err = next.Play(move)
	}
	switch {
	case errors.Is(err, engine.ErrOffBoard):
		return "", errSyntax
	case err != nil || s.hasTurn(side) == (move == pass):
		return "", errIllegal
	}
	s.history, s.earlier = next, append(s.earlier, s.history)
	return "", nil
}

func (s *session) suggest(colour []string) (string, error) {
	side, err := sideOf(colour[0])
	if err != nil || !s.hasTurn(side) {
		return pass, err
	}
	game := s.history.Game()
	return strings.ToUpper(s.player(game, s.clocks[side].allowance(game))), nil
}

func (s *session) generate(colour []string) (string, error) {
	side, err := sideOf(colour[0])
	if err != nil {
		return "", err
	}
	defer s.clocks[side].start()()
	move, _ := s.suggest(colour)
	_, err = s.play([]string{colour[0], strings.ToLower(move)})
	return move, err
}

func (s *session) undo([]string) (string, error) {
	last := len(s.earlier) - 1
	if last < 0 {
		return "", errNoUndo
	}
	s.history, s.earlier = s.earlier[last], s.earlier[:last]
	return "", nil
}

package gtp

import (
	"strconv"
	"strings"
	"time"

	"github.com/banmen/banmen/engine"
)

// clock is the time that a side has for some moves, or for the rest of the game if moves is 0.
type clock struct {
	running bool
	left    time.Duration
	moves   int
	// overtime is what any move may take once left is used up.
	overtime time.Duration
}

// allowance shares the time out, and keeps a move's worth in hand. It is 0 without a limit.
func (c *clock) allowance(game engine.Game) time.Duration {
	if !c.running {
		return 0
	}
	moves := c.moves
	if moves == 0 {
		moves = (strings.Count(game.Board(), ".") + 1) / 2
	}
	return max(c.left/time.Duration(moves+1), c.overtime/2, time.Millisecond)
}

// start runs the clock, for controllers that never say how much is left.
func (c *clock) start() (stop func()) {
	began := time.Now()
	return func() { c.left -= time.Since(began) }
}

func (s *session) timeSettings(arguments []string) (string, error) {
	n, err := numbers(arguments)
	if err != nil {
		return "", err
	}
	main, period, moves := time.Duration(n[0])*time.Second, time.Duration(n[1])*time.Second, n[2]
	// A period with no moves in it is the protocol's way to say that there is no limit.
	s.initial = clock{running: moves > 0 || period == 0 && main > 0, left: main, overtime: period / time.Duration(max(moves, 1))}
	s.clocks = [2]clock{s.initial, s.initial}
	return "", nil
}

func (s *session) timeLeft(arguments []string) (string, error) {
	side, colourErr := sideOf(arguments[0])
	n, err := numbers(arguments[1:])
	if colourErr != nil || err != nil {
		return "", errSyntax
	}
	s.clocks[side] = clock{running: true, left: time.Duration(n[0]) * time.Second, moves: n[1]}
	if n[1] == 0 {
		s.clocks[side].overtime = s.initial.overtime
	}
	return "", nil
}

func numbers(words []string) ([]int, error) {
	all := make([]int, len(words))
	for i, word := range words {
		n, err := strconv.ParseUint(word, 10, 31)
		if err != nil {
			return nil, errSyntax
		}
		all[i] = int(n)
	}
	return all, nil
}

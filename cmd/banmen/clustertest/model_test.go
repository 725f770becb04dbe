package clustertest

import (
	"fmt"
	"testing"
	"time"

	"github.com/anishathalye/porcupine"
)

// position is a room's state, as far as the model goes.
type position struct {
	rev   int
	moves string
}

func (p position) after(move string) position { return position{p.rev + 1, p.moves + move} }

type outcome string

const (
	// shown is a position that a node gave out.
	shown outcome = "shown"
	// A change stood, or was refused as too late, or got no clear answer and may land at any later time.
	stood   outcome = "stood"
	refused outcome = "refused"
	unknown outcome = "unknown"
)

// step is a move or a rematch from one position to another, or a sight of the position "to".
type step struct {
	outcome  outcome
	from, to position
}

func (s step) String() string { return fmt.Sprintf("%s: %v to %v", s.outcome, s.from, s.to) }

// oneRoom is a register that changes only by compare-and-swap.
var oneRoom = porcupine.Model{
	Init: func() any { return position{} },
	Step: func(state, input, _ any) (possible bool, next any) {
		now, s := state.(position), input.(step)
		switch {
		case s.outcome == shown:
			return now == s.to, now
		case s.outcome != refused && now == s.from:
			return true, s.to
		default:
			return s.outcome != stood && now.rev > s.from.rev, now
		}
	},
}

func TestTheModelRejectsForksAndLostMoves(t *testing.T) {
	t.Parallel()
	var start position
	centre, corner := start.after("b2"), start.after("a1")
	for name, c := range map[string]struct {
		steps []step
		want  porcupine.CheckResult
	}{
		"one of two moves stands":    {[]step{{stood, start, centre}, {refused, start, corner}, {shown, start, centre}}, porcupine.Ok},
		"an unanswered move is lost": {[]step{{unknown, start, centre}, {stood, start, corner}, {shown, start, corner}}, porcupine.Ok},
		"an unanswered move is late": {[]step{{unknown, start, centre}, {shown, start, start}, {shown, start, centre}}, porcupine.Ok},
		"both moves stand":           {[]step{{stood, start, centre}, {stood, start, corner}}, porcupine.Illegal},
		"both moves are refused":     {[]step{{refused, start, centre}, {refused, start, corner}}, porcupine.Illegal},
		"viewers see different moves": {
			[]step{{unknown, start, centre}, {unknown, start, corner}, {shown, start, centre}, {shown, start, corner}}, porcupine.Illegal,
		},
		"a move that stood is lost":     {[]step{{stood, start, centre}, {shown, start, start}}, porcupine.Illegal},
		"a move that was shown is lost": {[]step{{unknown, start, centre}, {shown, start, centre}, {shown, start, start}}, porcupine.Illegal},
		"a refused move is shown":       {[]step{{stood, start, centre}, {refused, start, corner}, {shown, start, corner}}, porcupine.Illegal},
	} {
		var h history
		for i, s := range c.steps {
			called := time.Unix(int64(2*i), 0)
			h.add(record{step: s, called: called, returned: called.Add(time.Second)})
		}
		if got := porcupine.CheckOperationsTimeout(oneRoom, h.operations(), time.Minute); got != c.want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

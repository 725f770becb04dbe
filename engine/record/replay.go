package record

import (
	"errors"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/engine/reversi"
)

const (
	boardSize = 8
	mostMoves = boardSize*boardSize - 4
)

// replay is the moves of a game so far. After a refusal it ignores the rest. Copying it forks the game.
type replay struct {
	start      *start
	position   reversi.Position
	count      int
	transcript [2 * mostMoves]byte
	movers     [mostMoves]byte
	// falsePass is judged at the next move, because a pass after the last one misleads nobody.
	falsePass bool
	refusal   *problem.Problem
}

func newReplay(from *start) replay { return replay{start: from, position: from.position} }

// setUp changes the start, or refuses the game for a nil one.
func (r *replay) setUp(from *start) {
	if from == nil || r.count > 0 {
		r.refuse(ErrSetUp)
	} else {
		r.start, r.position = from, from.position
	}
}

func (r *replay) place(square int) {
	if r.refusal != nil {
		return
	}
	name := reversi.Grid.SquareName(square)
	next, err := r.position.Place(square)
	switch {
	case r.falsePass:
		r.refuseMove(ErrFalsePass, name)
	case err == nil:
		r.transcript[2*r.count], r.transcript[2*r.count+1] = name[0], name[1]
		r.movers[r.count] = byte(r.position.Turn())
		r.position = next
		r.count++
	case errors.Is(err, engine.ErrGameOver):
		r.refuseMove(ErrAfterEnd, name)
	case errors.Is(err, engine.ErrTaken):
		r.refuseMove(ErrTaken, name)
	default:
		r.refuseMove(ErrNoFlip, name)
	}
}

// placeAs is place for formats that say who moved.
func (r *replay) placeAs(side engine.Side, square int) {
	if side != r.position.Turn() && !r.falsePass && !r.position.Over() {
		r.refuseMove(ErrOutOfTurn, reversi.Grid.SquareName(square))
	}
	r.place(square)
}

// pass takes note of a written pass. The rules have already made any true one, which left the last mover to move again.
func (r *replay) pass() {
	movesAgain := r.count > 0 && engine.Side(r.movers[r.count-1]) == r.position.Turn()
	beforeWhiteOpens := r.count == 0 && r.position.Turn() == reversi.White
	r.falsePass = !movesAgain && !beforeWhiteOpens && !r.position.Over()
}

func (r *replay) refuse(reason *problem.Problem) {
	if r.refusal == nil {
		r.refusal = reason
	}
}

func (r *replay) refuseMove(reason *problem.Problem, move string) {
	if r.refusal == nil {
		r.refusal = reason.With("Number", r.count+1).With("Move", excerpt(move))
	}
}

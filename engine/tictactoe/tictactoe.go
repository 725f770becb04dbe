// Package tictactoe has the rules of tic-tac-toe.
package tictactoe

import (
	"math/bits"

	"github.com/banmen/banmen/engine"
)

var (
	grid  = engine.NewGrid(3, 3)
	marks = [2]string{"O", "X"}
)

// Rules describes tic-tac-toe. O moves first.
func Rules() *engine.Rules {
	return &engine.Rules{
		Name:    "tictactoe",
		Aliases: []string{"tic-tac-toe"},
		Grid:    grid,
		Marks:   marks,
		Start:   position{},
		Split:   engine.SplitSquares,
	}
}

// Each octal digit is a row, the top one last.
const everySquare = 0o777

var lines = [...]uint16{0o007, 0o070, 0o700, 0o111, 0o222, 0o444, 0o421, 0o124}

// position has a bit for each square that a side holds.
type position [2]uint16

func (p position) taken() uint16 { return p[0] | p[1] }

// won gives the squares of the last mover's complete lines: one move can make two.
func (p position) won() (squares uint16) {
	own := p[p.Turn().Other()]
	for _, line := range lines {
		if own&line == line {
			squares |= line
		}
	}
	return squares
}

func (p position) open() uint16 {
	if p.won() != 0 {
		return 0
	}
	return everySquare &^ p.taken()
}

func (p position) Board() string { return grid.Draw([2]uint64{uint64(p[0]), uint64(p[1])}, marks) }

func (p position) Turn() engine.Side { return engine.Side(bits.OnesCount16(p.taken()) % 2) }

func (p position) Legal() []string { return grid.SquareNames(uint64(p.open())) }

func (p position) Play(move string) (engine.Game, error) {
	square, err := grid.Square(move)
	switch {
	case err != nil:
		return nil, err
	case p.open() == 0:
		return nil, engine.ErrGameOver
	case p.taken()&(1<<square) != 0:
		return nil, engine.ErrTaken.With("Move", move)
	}
	p[p.Turn()] |= 1 << square
	return p, nil
}

func (p position) Outcome() *engine.Outcome {
	if won := p.won(); won != 0 {
		return &engine.Outcome{Winner: new(p.Turn().Other()), Squares: grid.SquareNames(uint64(won))}
	}
	if p.taken() == everySquare {
		return &engine.Outcome{}
	}
	return nil
}

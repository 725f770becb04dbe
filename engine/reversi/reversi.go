// Package reversi has the rules of Reversi, on bitboards that the computer player shares.
package reversi

import (
	"math/bits"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
)

// The sides.
const (
	Black = engine.First
	White = engine.Second
)

// ErrNoFlip refuses a move on an empty square that brackets nothing.
var ErrNoFlip = problem.New("illegal_move.no_flip", "{{.Move}} flips no disc.")

// Grid names the squares.
var Grid = engine.NewGrid(8, 8)

var marks = [2]string{"B", "W"}

// Rules describes Reversi.
func Rules() *engine.Rules {
	return &engine.Rules{
		Name:    "reversi",
		Aliases: []string{"othello"},
		Grid:    Grid,
		Marks:   marks,
		Start:   Start(),
		Options: []engine.Option{handicap},
		Split:   engine.SplitSquares,
		Scoring: &engine.Scoring{Discs: 64, TieBreaks: []engine.TieBreak{
			{Name: "brightwell", Discs: 1, OpponentPoints: 6},
			{Name: "discs", Discs: 1},
		}},
	}
}

// Position is a board and whose turn it is. The side to move has a move unless the game is over.
type Position struct {
	board Board
	turn  engine.Side
}

// Start has black on e4 and d5, and white on d4 and e5.
func Start() Position { return NewPosition(Board{Own: 1<<28 | 1<<35, Opp: 1<<27 | 1<<36}, Black) }

// NewPosition gives the turn to the side whose discs are board.Own, and passes for it if it has no move.
func NewPosition(board Board, turn engine.Side) Position {
	if board.Moves() == 0 {
		return Position{board.Pass(), turn.Other()}
	}
	return Position{board, turn}
}

// Bits is the board as the side to move sees it.
func (p Position) Bits() Board { return p.board }

// Over reports whether neither side can move.
func (p Position) Over() bool { return p.board.Moves() == 0 }

// Place is Play for a square's number, from 0 to 63.
func (p Position) Place(square int) (Position, error) {
	empty := p.board.Empty()&(1<<square) != 0
	if flips := p.board.Flips(square); empty && flips != 0 {
		return NewPosition(p.board.Place(square, flips), p.turn.Other()), nil
	}
	switch {
	case p.Over():
		return p, engine.ErrGameOver
	case empty:
		return p, ErrNoFlip.With("Move", Grid.SquareName(square))
	}
	return p, engine.ErrTaken.With("Move", Grid.SquareName(square))
}

// fromBlack is the board with black's discs as Own.
func (p Position) fromBlack() Board {
	if p.turn == White {
		return p.board.Pass()
	}
	return p.board
}

// Board implements engine.Game.
func (p Position) Board() string {
	board := p.fromBlack()
	return Grid.Draw([2]uint64{board.Own, board.Opp}, marks)
}

// Turn implements engine.Game.
func (p Position) Turn() engine.Side { return p.turn }

// Legal implements engine.Game.
func (p Position) Legal() []string { return Grid.SquareNames(p.board.Moves()) }

// Play implements engine.Game.
func (p Position) Play(move string) (engine.Game, error) {
	square, err := Grid.Square(move)
	if err != nil {
		return nil, err
	}
	next, err := p.Place(square)
	if err != nil {
		return nil, err
	}
	return next, nil
}

// Counts is the discs of black and of white.
func (p Position) Counts() [2]int {
	board := p.fromBlack()
	return [2]int{bits.OnesCount64(board.Own), bits.OnesCount64(board.Opp)}
}

// Outcome implements engine.Game, with the tournament score.
func (p Position) Outcome() *engine.Outcome {
	if !p.Over() {
		return nil
	}
	lead := p.fromBlack().Margin()
	outcome := &engine.Outcome{Score: &[2]int{32 + lead/2, 32 - lead/2}}
	switch {
	case lead > 0:
		outcome.Winner = new(Black)
	case lead < 0:
		outcome.Winner = new(White)
	}
	return outcome
}

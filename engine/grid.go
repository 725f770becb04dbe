package engine

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/banmen/banmen/engine/problem"
)

// Why a move is refused, in any game that places pieces on squares.
var (
	ErrOffBoard = problem.New("illegal_move.off_board", "“{{.Move}}” is not a square on the board.")
	ErrTaken    = problem.New("illegal_move.taken", "{{.Move}} is already taken.")
	ErrGameOver = problem.New("illegal_move.game_over", "The game is already over.")
)

// Grid names the squares of a board. They are numbered from 0, row by row from a1 at the top left.
type Grid struct {
	Width, Height int
	names         []string
}

// NewGrid makes a grid of at most 26 columns.
func NewGrid(width, height int) Grid {
	names := make([]string, width*height)
	for square := range names {
		names[square] = string(rune('a'+square%width)) + strconv.Itoa(square/width+1)
	}
	return Grid{Width: width, Height: height, names: names}
}

// SquareName is a column letter and a row number, such as "f5".
func (g Grid) SquareName(square int) string { return g.names[square] }

// SquareNames names the squares whose bits are set.
func (g Grid) SquareNames(squares uint64) []string {
	names := make([]string, 0, bits.OnesCount64(squares))
	for ; squares != 0; squares &= squares - 1 {
		names = append(names, g.names[bits.TrailingZeros64(squares)])
	}
	return names
}

// Square is the number of the square with exactly this name, or ErrOffBoard.
func (g Grid) Square(name string) (int, error) {
	if len(name) >= 2 {
		row, _ := strconv.Atoi(name[1:])
		square := (row-1)*g.Width + int(name[0]) - 'a'
		if 0 <= square && square < len(g.names) && g.names[square] == name {
			return square, nil
		}
	}
	return 0, ErrOffBoard.With("Move", Excerpt(name))
}

// Draw writes a Game.Board from each side's squares, on a grid of at most 64.
func (g Grid) Draw(squares [2]uint64, marks [2]string) string {
	board := slices.Repeat([]byte{'.'}, len(g.names))
	for side, own := range squares {
		for ; own != 0; own &= own - 1 {
			board[bits.TrailingZeros64(own)] = marks[side][0]
		}
	}
	return string(board)
}

// SplitSquares is Rules.Split for games whose moves are squares: a move ends where its digits do.
func SplitSquares(transcript string) []string {
	isDigit := func(i int) bool { return i < len(transcript) && '0' <= transcript[i] && transcript[i] <= '9' }
	moves := make([]string, 0, len(transcript)/2)
	start := 0
	for end := 1; end <= len(transcript); end++ {
		if end == len(transcript) || isDigit(end-1) && !isDigit(end) {
			moves = append(moves, transcript[start:end])
			start = end
		}
	}
	return moves
}

// Excerpt shortens text from outside, so that a refusal can quote it.
func Excerpt(text string) string {
	const most = 24
	count := 0
	for i := range text {
		if count++; count > most {
			return text[:i] + "…"
		}
	}
	return text
}

package terminal

// order is what two numbers in an entry mean.
type order int

const (
	noPairs order = iota
	columnFirst
	rowFirst
)

// look is how one game appears in the terminal. The zero look suits any game whose moves are squares.
type look struct {
	order order
	// numbered lets one number name a square, in reading order.
	numbered bool
	// boxed is a small ruled board with nothing beside it. Any other has labels, legal squares and echoed moves.
	boxed bool
	// pieces stand for the game's own marks on a labelled board.
	pieces [2]string
}

var looks = map[string]look{
	"tictactoe": {order: columnFirst, numbered: true, boxed: true},
	"reversi":   {order: rowFirst, pieces: [2]string{"●", "○"}},
}

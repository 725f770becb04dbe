package record

// What a line's moves hold besides the numbers of squares.
const (
	passMove = 64 + iota
	badMove
)

// line is what one line of pasted text says.
type line struct {
	moves []byte
	// squares counts the moves that are not passes.
	squares int
	// bad is the text of the first badMove.
	bad string
	// number is the one just before the first move, or 0.
	number int
	// prose is true if there are other words too, and labelled if one comes before any move.
	prose, labelled bool
	// joined is true if squares stand together in one word, as they never do in a title.
	joined bool
	// dashed is true if there is a dash or two, which on a line of their own are a pass.
	dashed bool
	// setUp is true for a drawing of a position.
	setUp bool
	// halfSquare is true if the line ends in a column's letter, whose row may have been wrapped to the next.
	halfSquare bool

	// intruder is a word after some move. It is a remark unless another move follows.
	intruder []byte
	// figures counts the numbers since the last move.
	figures int
}

func (l *line) add(move byte) {
	if move != passMove {
		if l.intruder != nil {
			l.addBad(l.intruder)
		}
		l.squares++
		l.figures = 0
	}
	l.moves = append(l.moves, move)
}

func (l *line) addBad(word []byte) {
	if l.bad == "" {
		l.bad = string(word[:min(len(word), 128)])
	}
	l.intruder = nil
	l.add(badMove)
}

func (l *line) addProse(word []byte) {
	l.prose = true
	if l.squares == 0 {
		l.labelled, l.number, l.moves = true, 0, l.moves[:0]
	} else if l.intruder == nil {
		l.intruder = word
	}
}

// mayBeTitle is true of a line such as "League B2, round 3", whose few squares need not be moves.
func (l *line) mayBeTitle() bool {
	return !l.joined && !l.setUp && l.squares <= 3 && (l.prose || l.squares == 1 && l.bad != "")
}

func (l *line) playOn(game *replay) {
	if l.setUp {
		game.refuse(ErrSetUp)
	}
	for _, move := range l.moves {
		switch {
		case game.refusal != nil:
			return
		case move == passMove:
			game.pass()
		case move == badMove:
			game.refuseMove(ErrNotASquare, l.bad)
		default:
			game.place(int(move))
		}
	}
}

package record

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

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

func (l *line) parse(text []byte) {
	*l = line{moves: l.moves[:0]}
	if span(text, func(c byte) bool { return c < utf8.RuneSelf }) < len(text) {
		text = norm.NFKC.Bytes(text)
	}
	if l.setUp = isDiagram(text); l.setUp {
		l.add(badMove)
		return
	}
	for len(text) > 0 {
		text = text[l.take(text):]
	}
}

// take reads whatever text begins with, and gives its length.
func (l *line) take(text []byte) int {
	switch c := text[0]; {
	case c == ' ' || c == '.':
		return 1
	case isDigit(c):
		return l.takeNumber(text)
	case isLetter(c):
		size := span(text, func(c byte) bool { return isLetter(c) || isDigit(c) })
		l.takeWord(text[:size])
		l.halfSquare = l.halfSquare && len(bytes.TrimSpace(text[size:])) == 0
		return size
	case c == '-':
		// Any other run of dashes may as well be a separator, and the rules pass by themselves.
		size := span(text, func(c byte) bool { return c == '-' })
		l.dashed = size <= 2
		if size == 2 && l.squares > 0 {
			l.add(passMove)
		}
		return size
	case c == '{' || c == '(':
		return remarkSize(text)
	case c == '#' && (len(text) == 1 || !isDigit(text[1])) && l.squares > 0:
		return len(text)
	case c >= utf8.RuneSelf:
		return l.takeWide(text)
	}
	return 1
}

func (l *line) takeNumber(text []byte) int {
	size := span(text, isDigit)
	l.figures++
	if l.squares == 0 && !l.labelled {
		l.number = 0
		for _, digit := range text[:min(size, 6)] {
			l.number = 10*l.number + int(digit-'0')
		}
	}
	return size
}

// takeWide reads a word or a mark that is not ASCII.
func (l *line) takeWide(text []byte) int {
	size := bytes.IndexFunc(text, func(r rune) bool { return r < utf8.RuneSelf || !unicode.IsLetter(r) })
	if size == 0 {
		_, size = utf8.DecodeRune(text)
		return size
	}
	if size < 0 {
		size = len(text)
	}
	switch word := text[:size]; {
	case bytes.HasSuffix(word, []byte("パス")) && isFiller(bytes.TrimSuffix(word, []byte("パス"))):
		l.add(passMove)
	case !isFiller(word):
		l.addProse(word)
	}
	return size
}

// remarkSize is the length of a comment in brackets, or 1 for a bracket that holds only moves and numbers.
func remarkSize(text []byte) int {
	const longestRemark = 256
	text = text[:min(len(text), longestRemark)]
	end := 1 + bytes.IndexAny(text[1:], "(){}")
	if end == 0 || text[end] == '(' || text[end] == '{' {
		return 1
	}
	var inside line
	inside.parse(text[1:end])
	if text[0] == '(' && (!inside.prose || inside.joined && inside.labelled) {
		return 1
	}
	return end + 1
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

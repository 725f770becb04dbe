package record

import (
	"bytes"
	"slices"
)

// takeWord reads a run of ASCII letters and digits that begins with a letter.
func (l *line) takeWord(word []byte) {
	l.halfSquare = false
	if len(word) == 2 && l.figures < 2 {
		if square, ok := namedSquare(word[0], word[1]); ok {
			l.add(byte(square))
			return
		}
	}
	squares := countSquares(word)
	if squares >= 2 && !l.joined && (l.prose || l.bad != "") && l.squares <= 3 && opensWithMove(word) {
		// What came before was a label, such as "Board A1:".
		*l = line{moves: l.moves[:0], prose: true, labelled: true}
	}
	switch {
	case squares < 2 && l.joined && l.figures >= 2:
		// Columns of figures after a transcript, which may name a best move.
	case isMoves(word) || squares >= 3 || squares == 2 && opensWithMove(word):
		l.joined = l.joined || squares >= 2
		l.takeMoves(word)
	case len(word) == 1 && l.squares > 0 && lower(word[0]) <= 'h':
		l.halfSquare = true
	case !isFiller(word):
		l.addProse(word)
	}
}

func (l *line) takeMoves(word []byte) {
	for len(word) > 0 {
		size := moveSize(word)
		square, ok := 0, false
		if size == 2 {
			square, ok = namedSquare(word[0], word[1])
		}
		switch {
		case ok:
			l.add(byte(square))
		case size == 0:
			l.halfSquare = len(word) == 1
			l.addBad(word)
			return
		case isPass(word[:size]):
			l.add(passMove)
		default:
			l.addBad(word[:size])
		}
		word = word[size:]
	}
}

// moveSize is the length of the pass, or the letter and its digits, that word begins with. It is 0 for neither.
func moveSize(word []byte) int {
	if digits := span(word[1:], isDigit); digits > 0 {
		return 1 + digits
	}
	for _, size := range [...]int{4, 2} {
		if size <= len(word) && isPass(word[:size]) {
			return size
		}
	}
	return 0
}

func opensWithMove(word []byte) bool { return moveSize(word) > 0 }

// isMoves is true of a word made of moves alone, good or bad, of which the last may lack its row.
func isMoves(word []byte) bool {
	for rest := word; len(rest) > 0; {
		size := moveSize(rest)
		if size == 0 || size > 3 && !isPass(rest[:size]) {
			return len(rest) == 1 && len(word) > 1 && isDigit(word[len(word)-2])
		}
		rest = rest[size:]
	}
	return true
}

func countSquares(word []byte) (count int) {
	for i := 1; i < len(word); i++ {
		if _, ok := namedSquare(word[i-1], word[i]); ok {
			count++
		}
	}
	return count
}

func isOneOf(word []byte, words ...string) bool {
	return slices.ContainsFunc(words, func(w string) bool { return len(w) == len(word) && bytes.EqualFold(word, []byte(w)) })
}

func isPass(word []byte) bool { return isOneOf(word, "pass", "pa", "ps", "-", "--") }

// isFiller is true of the words that score sheets put between moves.
func isFiller(word []byte) bool {
	return isOneOf(word, "b", "w", "p", "black", "white", "move", "moves", "passes", "passed") ||
		len(bytes.Trim(word, "黒白番手目第棋譜ー")) == 0
}

// isDiagram is true of a line that begins with the 64 squares of a position, as in OBF.
func isDiagram(text []byte) bool {
	size := span(text, func(c byte) bool { return c == '-' || c == '.' || c == '*' || lower(c) == 'x' || lower(c) == 'o' })
	return size >= 64 && size <= 65 && bytes.ContainsAny(text[:size], "Oo")
}

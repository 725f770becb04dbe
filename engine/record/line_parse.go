package record

import (
	"bytes"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

func (l *line) parse(text []byte) {
	*l = line{moves: l.moves[:0]}
	text = narrow(text)
	if l.setUp = isDiagram(text); l.setUp {
		l.add(badMove)
		return
	}
	for len(text) > 0 {
		text = text[l.take(text):]
	}
}

// narrow folds full-width text. It drops circled numbers, whose digits would run into the square before them.
func narrow(text []byte) []byte {
	if span(text, func(c byte) bool { return c < utf8.RuneSelf }) == len(text) {
		return text
	}
	return norm.NFKC.Bytes(bytes.Map(func(r rune) rune {
		if unicode.Is(unicode.No, r) {
			return ' '
		}
		return r
	}, text))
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

package record

import (
	"bufio"
	"bytes"
	"regexp"
)

// GGF and SGF share one syntax, "(;" TAG[value]… ")", and their tags do not clash, so they share one parser.

func parseTrees(text *bufio.Reader, emit func(*draft) bool) error {
	var game draft
	pieces := newScanner(text, splitTrees)
	for line := 1; pieces.Scan(); line += bytes.Count(pieces.Bytes(), []byte("\n")) {
		piece := pieces.Bytes()
		game.begin(line)
		if opensTree(piece) {
			parseTree(&game, piece)
		} else if stray := strayGame.Find(piece); stray != nil {
			game.refuse(malformed("GGF/SGF", stray))
		} else {
			continue
		}
		if !emit(&game) {
			return nil
		}
	}
	return pieces.Err()
}

// nextGame begins a game, so one that is still open there was cut short.
var nextGame = regexp.MustCompile(`\A\s*(\d+ )?\(;\s*(GM|FF)\[`)

func opensTree(text []byte) bool {
	return text[0] == '(' && bytes.HasPrefix(text[1+span(text[1:], isSpace):], []byte(";"))
}

// splitTrees cuts text into games and what lies between them, and drops nothing.
func splitTrees(data []byte, atEOF bool) (advance int, piece []byte, err error) {
	if len(data) == 0 {
		return 0, nil, nil
	}
	end := 1 + bytes.IndexAny(data[1:], "(\n")
	if opensTree(data) {
		end = treeEnd(data)
	} else if data[0] == '(' && span(data[1:], isSpace) == len(data)-1 {
		end = 0
	}
	if end == 0 && atEOF {
		end = len(data)
	}
	if end == 0 {
		return 0, nil, nil
	}
	return end, data[:end], nil
}

// treeEnd is the length of the game that data begins with, or 0 if data ends first.
func treeEnd(data []byte) int {
	depth, inValue := 0, false
	for i := 0; i < len(data); i++ {
		switch c := data[i]; {
		case inValue && c == '\\':
			i++
		case inValue && c != '\n':
			inValue = c != ']'
		case depth > 0 && (inValue || c == '(') && nextGame.Match(data[i:min(i+32, len(data))]):
			return i
		case c == '[':
			inValue = true
		case c == '(':
			depth++
		case c == ')':
			if depth--; depth == 0 {
				return i + 1
			}
		}
	}
	return 0
}

// parseTree follows the main line, which ends at the first closing parenthesis.
func parseTree(game *draft, text []byte) {
	properties := properties{game: game}
	var tag []byte
	for len(text) > 0 {
		size := 1
		switch c := text[0]; {
		case c == ')':
			properties.finish()
			return
		case c == '[' && tag != nil:
			if size += indexUnescaped(text, ']'); size == 0 {
				size = len(text)
			} else {
				properties.set(tag, text[1:size-1])
			}
		case isLetter(c):
			size = span(text, isLetter)
			tag = text[:size]
			if rest := text[size+span(text[size:], isSpace):]; len(rest) > 0 && rest[0] != '[' {
				game.refuse(malformed("GGF/SGF", text))
			}
		case c != '(' && c != ';' && !isSpace(c):
			game.refuse(malformed("GGF/SGF", text))
		}
		text = text[size:]
	}
	game.refusal = ErrCutShort
}

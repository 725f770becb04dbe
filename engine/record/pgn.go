package record

import (
	"bufio"
	"bytes"
	"cmp"
)

// pgnParser reads line by line. Writers differ on blank lines and on a closing result, so it relies on neither.
type pgnParser struct {
	emit   func(*draft) bool
	wanted bool
	number int

	game                       draft
	reason                     string
	hasTags, hasBlack, hasText bool
	closed, foreign            bool
	inComment                  bool
	variations                 int

	// Buffers that each line reuses.
	moveText []byte
	line     line
}

func parsePGN(text *bufio.Reader, emit func(*draft) bool) error {
	p := pgnParser{emit: emit, wanted: true}
	lines := newScanner(text, splitLines)
	p.game.begin(0)
	for p.wanted && lines.Scan() {
		p.number++
		p.parseLine(bytes.TrimSpace(bytes.TrimPrefix(lines.Bytes(), []byte("\ufeff"))))
	}
	if lines.Err() == nil {
		p.endGame()
	}
	return lines.Err()
}

func (p *pgnParser) endGame() {
	if p.inComment || p.variations > 0 {
		p.game.refuse(ErrCutShort)
	}
	if p.wanted && (p.hasTags || p.hasText) {
		p.game.record.Ending = because(p.game.record.Ending, p.reason)
		p.wanted = p.emit(&p.game)
	}
	*p = pgnParser{emit: p.emit, wanted: p.wanted, number: p.number, moveText: p.moveText, line: p.line}
	p.game.begin(p.number)
}

func (p *pgnParser) parseLine(text []byte) {
	if !p.hasTags && !p.hasText {
		p.game.line = p.number
	}
	for bytes.HasPrefix(text, []byte("[")) && (!p.inComment || bytes.HasPrefix(text, []byte("[Event "))) {
		name, value, rest, ok := cutTag(text)
		if p.hasText || p.hasBlack && (string(name) == "Black" || string(name) == "Event" && p.game.record.Event != "") {
			p.endGame()
		}
		p.hasTags = true
		if !ok {
			p.game.refuse(malformed("PGN", text))
			return
		}
		p.setTag(name, value)
		text = rest
	}
	switch {
	case len(text) == 0 || text[0] == '%':
	case !p.inComment && opensOtherFormat(text):
		p.endGame()
		p.game.refuse(ErrMixed.With("Format", "PGN"))
		p.hasText, p.foreign = true, true
	case !p.foreign:
		p.parseMoves(p.withoutRemarks(text))
	}
}

// opensOtherFormat finds a game in GGF, SGF or JSON, which would pass for a variation or a comment.
func opensOtherFormat(line []byte) bool {
	line = bytes.TrimLeft(line, "0123456789 ")
	return len(line) > 0 && (line[0] == '(' && treeSign.Match(line) || line[0] == '{' && jsonSign.Match(line))
}

// withoutRemarks drops comments and variations, which may have begun on an earlier line.
func (p *pgnParser) withoutRemarks(text []byte) []byte {
	kept := p.moveText[:0]
	for _, c := range text {
		switch {
		case p.inComment:
			p.inComment = c != '}'
		case c == '{':
			p.inComment, kept = true, append(kept, ' ')
		case c == '(':
			p.variations, kept = p.variations+1, append(kept, ' ')
		case c == ')' && p.variations > 0:
			p.variations--
		case c == ';':
			return kept
		case p.variations == 0:
			kept = append(kept, c)
		}
	}
	p.moveText = kept
	return bytes.TrimSpace(kept)
}

func (p *pgnParser) parseMoves(text []byte) {
	p.line.parse(text)
	betweenGames := p.closed || !p.hasTags && !p.hasText
	if betweenGames && (p.line.squares == 0 || p.line.mayBeTitle()) {
		return
	}
	if p.closed || p.line.number == 1 && p.line.squares > 0 && p.game.count > 0 {
		p.endGame()
	}
	p.line.playOn(&p.game.replay)
	last := text[bytes.LastIndexAny(text, " \t")+1:]
	if len(last) > 2 && isDigit(last[0]) && isDigit(last[len(last)-1]) && bytes.IndexByte(last, '-') > 0 {
		ending := parseEnding(string(last))
		p.game.record.Ending, p.closed = cmp.Or(p.game.record.Ending, ending), ending != nil
	}
	p.closed = p.closed || string(last) == "*"
	p.hasText = p.hasText || p.closed || p.line.squares > 0
}

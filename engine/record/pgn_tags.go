package record

import (
	"bytes"
	"strings"

	"github.com/banmen/banmen/engine/reversi"
)

// cutTag takes [Name "value"] from the start of text. Writers forget to escape quotes, so only "] closes the value.
func cutTag(text []byte) (name, value, rest []byte, ok bool) {
	name, value, _ = bytes.Cut(text[1:], []byte(`"`))
	for end := 0; ; end++ {
		quote := indexUnescaped(value[end:], '"')
		if quote < 0 {
			return nil, nil, nil, false
		}
		end += quote
		if rest, ok = bytes.CutPrefix(bytes.TrimSpace(value[end+1:]), []byte("]")); ok {
			return bytes.TrimSpace(name), value[:end], bytes.TrimSpace(rest), true
		}
	}
}

func (p *pgnParser) setTag(name, escaped []byte) {
	record := &p.game.record
	switch strings.ToLower(string(name)) {
	case "black":
		record.Names[reversi.Black], p.hasBlack = unescape(escaped), true
	case "white":
		record.Names[reversi.White] = unescape(escaped)
	case "event":
		if string(escaped) != "?" {
			record.Event = unescape(escaped)
		}
	case "date":
		p.game.setDate(string(escaped))
	case "result":
		record.Ending = parseEnding(string(escaped))
	case "termination":
		p.reason = parseReason(string(escaped))
	case "fen":
		p.game.setUp(findStart(func(s *start) bool { return bytes.HasPrefix(escaped, []byte(s.fen)) }))
	case "variant":
		if variant := strings.ToLower(string(escaped)); strings.Contains(variant, "anti") {
			p.game.refuse(ErrOtherGame.With("Mark", excerpt(variant)))
		}
	}
}

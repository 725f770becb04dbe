package record

import (
	"bufio"
	"bytes"
	"errors"
	"io"
	"regexp"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	// headSize is how far into a text its format must show.
	headSize   = 8 << 10
	bufferSize = 64 << 10
)

var (
	treeSign = regexp.MustCompile(`\(\s*;[\s;]*[A-Za-z]+\s*\[`)
	// strayGame shows that text between games is no title or count, but the remains of a game, or one in another format.
	strayGame = regexp.MustCompile(`(?i)\b[BW]\[\w\w[\]/]|([a-h][1-8][\s\d.,]*){3}|"moves"\s*:|\[Black\s+"`)
)

// textFormats are told by whichever sign comes first, since a name or a comment may hold another's.
var textFormats = []struct {
	sign  *regexp.Regexp
	parse parser
}{
	{jsonSign, parseQuest},
	{treeSign, parseTrees},
	{regexp.MustCompile(`\[\s*[A-Za-z]\w*\s+"`), parsePGN},
}

// recognize chooses the parser for a file, and gives the bytes or the UTF-8 text that it should read.
func (r Reversi) recognize(file io.Reader) (*bufio.Reader, parser, error) {
	raw := bufio.NewReaderSize(file, bufferSize)
	head, err := peek(raw, wthorHeaderSize)
	if _, isWTHOR := parseWTHORHeader(head); isWTHOR || err != nil {
		return raw, r.Names.parseGames, err
	}
	text := bufio.NewReaderSize(transform.NewReader(raw, unicode.BOMOverride(unicode.UTF8.NewDecoder())), headSize)
	if head, err = peek(text, headSize); err != nil {
		return nil, nil, err
	}
	if bytes.IndexByte(bytes.TrimRight(head, "\x00"), 0) >= 0 {
		return nil, nil, ErrNotText
	}
	parse, earliest := parseTranscripts, len(head)
	for _, format := range textFormats {
		if at := format.sign.FindIndex(head); at != nil && at[0] < earliest {
			parse, earliest = format.parse, at[0]
		}
	}
	return text, parse, nil
}

// peek gives the next bytes, which at the end of the file are fewer than asked for.
func peek(file *bufio.Reader, size int) ([]byte, error) {
	data, err := file.Peek(size)
	if errors.Is(err, io.EOF) {
		err = nil
	}
	return data, err
}

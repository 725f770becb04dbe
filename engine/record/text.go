package record

import (
	"bufio"
	"bytes"
	"errors"
	"io"
)

// longestGame bounds the memory for one game's text, or for one line of it.
const longestGame = 1 << 20

// scanner cuts text into lines or games.
type scanner struct {
	*bufio.Scanner
}

func newScanner(text io.Reader, split bufio.SplitFunc) scanner {
	s := bufio.NewScanner(text)
	s.Buffer(make([]byte, bufferSize), longestGame)
	tried := 0
	s.Split(func(data []byte, atEOF bool) (advance int, piece []byte, err error) {
		// Looking through a long piece again after every small read would take quadratic time.
		if tried > bufferSize && len(data) < min(2*tried, longestGame) && !atEOF {
			return 0, nil, nil
		}
		if advance, piece, err = split(data, atEOF); advance > 0 {
			tried = 0
		} else {
			tried = len(data)
		}
		return advance, piece, err
	})
	return scanner{s}
}

func (s scanner) Err() error {
	if errors.Is(s.Scanner.Err(), bufio.ErrTooLong) {
		return ErrTooLong
	}
	return s.Scanner.Err()
}

// splitLines is bufio.ScanLines for lines that may also end in a lone CR.
func splitLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	end := bytes.IndexAny(data, "\r\n")
	switch {
	case end < 0 || data[end] == '\r' && end == len(data)-1:
		return bufio.ScanLines(data, atEOF)
	case data[end] == '\r' && data[end+1] == '\n':
		return end + 2, data[:end], nil
	}
	return end + 1, data[:end], nil
}

func isDigit(c byte) bool  { return c-'0' < 10 }
func isLetter(c byte) bool { return lower(c)-'a' < 26 }
func isSpace(c byte) bool  { return c <= ' ' }

// lower is right for ASCII letters, and makes no letter of anything else.
func lower(c byte) byte { return c | 0x20 }

// span counts the bytes at the start of text that are of a kind.
func span(text []byte, is func(byte) bool) int {
	for i, c := range text {
		if !is(c) {
			return i
		}
	}
	return len(text)
}

// appendEscaped writes a value that the byte end would close, as GGF, SGF and PGN do: with backslashes.
func appendEscaped(out []byte, value string, end byte) []byte {
	for _, c := range []byte(plain(value)) {
		if c == end || c == '\\' {
			out = append(out, '\\')
		}
		out = append(out, c)
	}
	return out
}

// indexUnescaped finds the byte that closes a value, or gives -1.
func indexUnescaped(text []byte, end byte) int {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case end:
			return i
		case '\\':
			i++
		}
	}
	return -1
}

// unescape undoes appendEscaped.
func unescape(value []byte) string {
	text := make([]byte, 0, len(value))
	for i := 0; i < len(value); i++ {
		if value[i] == '\\' && i+1 < len(value) {
			i++
		}
		text = append(text, value[i])
	}
	return plain(string(text))
}

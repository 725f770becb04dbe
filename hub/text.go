package hub

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/banmen/banmen/engine/problem"
)

var (
	errNameLength    = problem.New("bad_request.name_length", "A name has 1 to {{.Most}} characters.").With("Most", MaxName)
	errNamePrintable = problem.New("bad_request.name_printable", "A name cannot have line breaks or control characters.")
	errChatLength    = problem.New("bad_message.chat_length", "A line of chat has 1 to {{.Most}} characters.").With("Most", MaxChat)
)

// controls reports the characters that could act on a terminal, or reorder the text around them.
func controls(r rune) bool {
	return unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control)
}

func visible(r rune) bool {
	return !unicode.IsSpace(r) && !unicode.In(r, unicode.Cf, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
}

func fits(text string, most int) bool {
	return strings.ContainsFunc(text, visible) && utf8.RuneCountInString(text) <= most
}

func cleanName(name string) (string, error) {
	name = norm.NFC.String(strings.TrimSpace(name))
	switch {
	case !utf8.ValidString(name) || strings.ContainsFunc(name, controls):
		return "", errNamePrintable
	case !fits(name, MaxName):
		return "", errNameLength
	}
	return name, nil
}

// cleanChat makes one line of whatever was pasted.
func cleanChat(text string) (string, error) {
	text = strings.TrimSpace(strings.Map(func(r rune) rune {
		switch {
		case !controls(r):
			return r
		case unicode.IsSpace(r):
			return ' '
		}
		return -1
	}, text))
	if !fits(text, MaxChat) {
		return "", errChatLength
	}
	return text, nil
}

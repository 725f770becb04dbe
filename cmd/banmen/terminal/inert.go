// Package terminal plays games at a keyboard, and words things for whoever sits at it.
package terminal

import (
	"strings"
	"unicode"
)

// inert replaces whatever in text could steer a terminal, begin a new line or reorder the rest of its own.
func inert(text string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Cc, unicode.Zl, unicode.Zp, unicode.Bidi_Control) {
			return ' '
		}
		return r
	}, text)
}

// Package lookalike tells which names a reader could take for one another.
package lookalike

import (
	"strings"
	"unicode"

	"go.mau.fi/util/confusable"
	"golang.org/x/text/unicode/norm"
)

// Key is the same for names that differ only in width, case, spacing, kind of kana, or characters that Unicode lists
// as confusable. It is stored, and is not for showing.
func Key(name string) string {
	name = strings.Map(simplify, norm.NFKC.String(name))
	if strings.ContainsFunc(name, func(r rune) bool { return unicode.Is(unicode.Latin, r) }) {
		// Among Latin letters a Greek ν is there for its looks, which its capital would lose.
		name = confusable.Skeleton(name)
	}
	// Capitals and small letters each have look-alikes of their own: I and l, m and rn.
	name = confusable.Skeleton(strings.ToUpper(name))
	return strings.ToLower(confusable.Skeleton(strings.ToLower(name)))
}

// simplify drops what leaves no ink, and turns hiragana into katakana.
func simplify(r rune) rune {
	const blankBraille = '\u2800'
	switch {
	case r == blankBraille || unicode.In(r, unicode.White_Space, unicode.Cf, unicode.Variation_Selector, unicode.Other_Default_Ignorable_Code_Point):
		return -1
	case 'ぁ' <= r && r <= 'ゖ', r == 'ゝ', r == 'ゞ':
		return r + 'ア' - 'あ'
	}
	return r
}

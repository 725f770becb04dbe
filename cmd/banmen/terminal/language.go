package terminal

import (
	"cmp"
	"errors"
	"os"
	"strings"
	"sync"

	system "github.com/jeandeaual/go-locale"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/web/locale"
)

// Language is the user's: that of LC_ALL, LC_MESSAGES or LANG, and without them the system's.
func Language() *locale.Locale {
	setting := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if setting == "" {
		return systemLanguage()
	}
	language, _, _ := strings.Cut(setting, ".")
	return locale.Match(language)
}

var systemLanguage = sync.OnceValue(func() *locale.Locale {
	preferences, _ := system.GetLocales() // Without any, the language is English.
	return locale.Match(preferences...)
})

// Explain words an error for the user, with any problem in it in their language.
// Unlike a page, it hides no other error: the machine is the user's own.
func Explain(err error) string {
	return inert(translated(err))
}

func translated(err error) string {
	text := err.Error()
	if several, ok := err.(interface{ Unwrap() []error }); ok {
		for _, part := range several.Unwrap() {
			text = strings.Replace(text, part.Error(), translated(part), 1)
		}
	} else if p, ok := errors.AsType[*problem.Problem](err); ok {
		text = strings.Replace(text, p.Error(), Language().Explain(p), 1)
	}
	return text
}

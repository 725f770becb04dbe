// Package locale holds every translated text, for the pages, the socket and the terminal.
//
// Texts are in messages/AREA.LANGUAGE.toml. A problem's English stands where it is declared, and its translations
// under "problem." and its key.
package locale

import (
	"embed"
	"fmt"
	"io/fs"
	"sync"

	"github.com/BurntSushi/toml"
	"github.com/nicksnyder/go-i18n/v2/i18n"
	"golang.org/x/text/language"

	"github.com/banmen/banmen/engine/problem"
)

//go:embed messages
var messageFiles embed.FS

// Locale is one language's texts.
type Locale struct {
	// Tag is the language's code, such as "ja".
	Tag string
	// texts reads the files on first use, which most commands never make.
	texts func() texts
}

type texts struct {
	localizer *i18n.Localizer
	// templates has each text by its id, with its blanks unfilled.
	templates map[string]string
}

var matcher = language.NewMatcher([]language.Tag{language.English, language.Japanese})

// The languages, in the matcher's order. English is the fallback.
var (
	English  = newLocale("en")
	Japanese = newLocale("ja")
	All      = []*Locale{English, Japanese}
)

func newLocale(tag string) *Locale {
	return &Locale{Tag: tag, texts: sync.OnceValue(func() texts { return load(tag) })}
}

func load(tag string) texts {
	bundle := i18n.NewBundle(language.Make(tag))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	loaded := texts{localizer: i18n.NewLocalizer(bundle, tag), templates: map[string]string{}}
	paths, _ := fs.Glob(messageFiles, "messages/*."+tag+".toml")
	for _, path := range paths {
		file, err := bundle.LoadMessageFileFS(messageFiles, path)
		if err != nil {
			panic(fmt.Sprintf("%s: %v", path, err))
		}
		for _, message := range file.Messages {
			loaded.templates[message.ID] = message.Other
		}
	}
	return loaded
}

// Match picks the best language for preferences in the form of Accept-Language, the earlier ones first.
func Match(preferences ...string) *Locale {
	_, index := language.MatchStrings(matcher, preferences...)
	return All[index]
}

// Has reports whether there is a text with this id.
func (l *Locale) Has(id string) bool {
	_, ok := l.texts().templates[id]
	return ok
}

// T gives a text with its blanks filled from pairs of name and value. A fact named "Count" chooses the plural form.
// An unknown id comes back as it is.
func (l *Locale) T(id string, pairs ...any) string {
	if text, ok := l.texts().templates[id]; ok && len(pairs) == 0 {
		return text
	}
	facts := make(map[string]any, len(pairs)/2)
	for i := 0; i+1 < len(pairs); i += 2 {
		facts[fmt.Sprint(pairs[i])] = pairs[i+1]
	}
	return l.fill(id, facts, facts["Count"])
}

// Explain words the problem in err. Any other error becomes a general apology.
func (l *Locale) Explain(err error) string {
	p := problem.From(err)
	if id := "problem." + p.Key; l.Has(id) {
		return l.fill(id, p.Facts, nil)
	}
	return p.Error()
}

func (l *Locale) fill(id string, facts map[string]any, count any) string {
	// With a missing plural form, the text comes beside an error.
	text, _ := l.texts().localizer.Localize(&i18n.LocalizeConfig{MessageID: id, TemplateData: facts, PluralCount: count})
	if text == "" {
		return id
	}
	return text
}

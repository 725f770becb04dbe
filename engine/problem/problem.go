// Package problem holds the errors that are safe to show to people.
package problem

import (
	"errors"
	"fmt"
	"maps"
	"strings"
)

// Problem says why something was refused, in words that can be translated.
type Problem struct {
	// Key finds the translations. Its part before the first dot is the Code.
	Key string
	// Text is the English wording, with {{.Name}} where a fact belongs.
	Text  string
	Facts map[string]any
}

// New declares a problem. Call it with literals: the test of the translations finds the keys in the source.
func New(key, text string) *Problem { return &Problem{Key: key, Text: text} }

// With returns a copy that carries one more fact.
func (p *Problem) With(name string, value any) *Problem {
	facts := map[string]any{}
	maps.Copy(facts, p.Facts)
	facts[name] = value
	return &Problem{Key: p.Key, Text: p.Text, Facts: facts}
}

// Code is the stable name that programs act on, such as "illegal_move".
func (p *Problem) Code() string {
	code, _, _ := strings.Cut(p.Key, ".")
	return code
}

func (p *Problem) Error() string {
	var blanks []string
	for name, value := range p.Facts {
		blanks = append(blanks, "{{."+name+"}}", fmt.Sprint(value))
	}
	return strings.NewReplacer(blanks...).Replace(p.Text)
}

// Is matches the problem that this one was made from, whatever its facts.
func (p *Problem) Is(target error) bool {
	other, ok := target.(*Problem)
	return ok && other.Key == p.Key
}

// ErrInternal stands in for any error that is not safe to show.
var ErrInternal = New("internal", "Something went wrong on the server. Please try again.")

// From finds the problem in err, or gives ErrInternal.
func From(err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	return ErrInternal
}

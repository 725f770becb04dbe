package engine

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/banmen/banmen/engine/problem"
)

// Option is another way to start that a game offers. It has either Handicap or Opening.
// Its texts are the messages "game.GAME.option.NAME.VALUE".
type Option struct {
	Name   string
	Values []int
	// Handicap gives a start that favours First, who is the weaker player.
	Handicap func(value int) Game
	// Opening draws so many first moves at random, leaving neither side ahead. It searches, and gives up with
	// false when ctx ends.
	Opening func(ctx context.Context, start History, moves int) (History, bool)
}

// Choices has the value chosen for each option, by name. A value of 0 is the same as none.
type Choices map[string]int

var (
	errUnknownOption = problem.New("bad_request.option", "This game has no option called “{{.Option}}”.")
	errOptionValue   = problem.New("bad_request.option_value", "“{{.Option}}” is one of: {{.Values}}.")
	errTwoOptions    = problem.New("bad_request.options", "“{{.First}}” and “{{.Second}}” both decide how the game starts. Choose one.")
)

// Choose checks choices that came from outside. Each option decides the whole start, so at most one is chosen;
// with none, the option is zero.
func (r *Rules) Choose(choices Choices) (chosen Option, value int, err error) {
	for _, name := range slices.Sorted(maps.Keys(choices)) {
		index := slices.IndexFunc(r.Options, func(o Option) bool { return o.Name == name })
		switch {
		case index < 0:
			return Option{}, 0, errUnknownOption.With("Option", Excerpt(name))
		case choices[name] == 0:
		case value != 0:
			return Option{}, 0, errTwoOptions.With("First", chosen.Name).With("Second", name)
		case !slices.Contains(r.Options[index].Values, choices[name]):
			values := strings.ReplaceAll(strings.Trim(fmt.Sprint(r.Options[index].Values), "[]"), " ", ", ")
			return Option{}, 0, errOptionValue.With("Option", name).With("Values", values)
		default:
			chosen, value = r.Options[index], choices[name]
		}
	}
	return chosen, value, nil
}

// Handicap is the option behind rules whose Start is not the usual one. It is zero in the usual game.
type Handicap struct {
	Option string
	Value  int
}

// Handicapped reports whether the start favours First.
func (r *Rules) Handicapped() bool { return r.Handicap.Value != 0 }

// ID names the game and its start, such as "reversi" or "reversi-handicap-2". Catalog.Find takes it back, so with
// a transcript it is all that a position needs.
func (r *Rules) ID() string { return cmp.Or(r.Variant(), r.Name) }

// Variant is the ID of a game with a handicap, and otherwise empty.
func (r *Rules) Variant() string {
	if !r.Handicapped() {
		return ""
	}
	return fmt.Sprintf("%s-%s-%d", r.Name, r.Handicap.Option, r.Handicap.Value)
}

// WithHandicap is the same game from the start that a value of an option gives.
func (r *Rules) WithHandicap(option Option, value int) *Rules {
	variant := *r
	variant.Start, variant.Handicap = option.Handicap(value), Handicap{option.Name, value}
	return &variant
}

// Variants yields the game with each handicap that it offers.
func (r *Rules) Variants(yield func(*Rules) bool) {
	for _, option := range r.Options {
		for _, value := range option.Values {
			if option.Handicap != nil && !yield(r.WithHandicap(option, value)) {
				return
			}
		}
	}
}

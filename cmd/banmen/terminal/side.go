package terminal

import (
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/web/locale"
)

var (
	errNoComputer = problem.New("entry.no_computer", "This game has no computer player.")
	errLevel      = problem.New("entry.level", "The computer's level must be from 1 to {{.Levels}}.")
	errSide       = problem.New("entry.side", "There is no side called “{{.Side}}”. Choose one of: {{.Sides}}.")
)

// ChooseOpponent seats the computer across from the side that the user names: by its order, mark or name, or "random".
func ChooseOpponent(rules *engine.Rules, level int, ownSide string) (*Opponent, error) {
	switch {
	case rules.Computer == nil:
		return nil, errNoComputer
	case level < 1 || level > rules.Computer.Levels():
		return nil, errLevel.With("Levels", rules.Computer.Levels())
	case tidy(ownSide) == "random":
		return &Opponent{Side: engine.Sides[rand.IntN(2)], Level: level}, nil
	}
	var suggestions []string
	for side, names := range [2][]string{{"first", "先手"}, {"second", "後手"}} {
		suggestions = append(suggestions, names[0])
		names = append(names, rules.Marks[side])
		for _, language := range locale.All {
			names = append(names, language.T(sideID(rules, engine.Side(side))))
		}
		if slices.ContainsFunc(names, func(name string) bool { return tidy(name) == tidy(ownSide) }) {
			return &Opponent{Side: engine.Side(side).Other(), Level: level}, nil
		}
	}
	suggestions = append(append(suggestions, rules.Marks[:]...), "random")
	return nil, errSide.With("Side", engine.Excerpt(ownSide)).With("Sides", strings.Join(suggestions, ", "))
}

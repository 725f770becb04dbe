package engine

import (
	"slices"
	"strings"

	"github.com/banmen/banmen/engine/problem"
)

// Rules is one kind of game, with all that it offers.
type Rules struct {
	// Name is the game's name in the API. Aliases are accepted in its place.
	Name    string
	Aliases []string
	Grid
	// Marks are the characters for each side's pieces in Game.Board.
	Marks [2]string
	Start Game
	// Options are the other ways to start. Handicap says which of them gave this Start, if any did.
	Options  []Option
	Handicap Handicap
	// Split cuts a transcript into moves, without judging them.
	Split func(transcript string) []string
	// Computer is nil in a game without a computer player.
	Computer Computer
	// Records is nil in a game without file formats.
	Records Records
	// Scoring is nil in a game that gives an event nothing but points.
	Scoring *Scoring
}

// Catalog is the games that a server or a terminal offers.
type Catalog []*Rules

// ErrUnknownGame refuses a name that is not in the catalog.
var ErrUnknownGame = problem.New("bad_request.game", "There is no game called “{{.Game}}”. Choose one of: {{.Games}}.")

// Find looks a game up by its name or an alias, or with a handicap by its ID, in either case.
func (c Catalog) Find(name string) (*Rules, error) {
	wanted := strings.ToLower(strings.TrimSpace(name))
	for _, rules := range c {
		if rules.Name == wanted || slices.Contains(rules.Aliases, wanted) {
			return rules, nil
		}
	}
	names := make([]string, len(c))
	for i, rules := range c {
		for variant := range rules.Variants {
			if variant.ID() == wanted {
				return variant, nil
			}
		}
		names[i] = rules.Name
	}
	return nil, ErrUnknownGame.With("Game", Excerpt(name)).With("Games", strings.Join(names, ", "))
}

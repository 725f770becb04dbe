package view

import (
	"slices"
	"strings"

	"github.com/banmen/banmen/engine"
)

// handicapName is empty for the usual start.
func (p Page) handicapName(rules *engine.Rules) string {
	if !rules.Handicapped() {
		return ""
	}
	return p.OptionName(rules, rules.Handicap.Option, rules.Handicap.Value)
}

// fairness is what someone should know before they sit down: whether the game is rated, and how it starts.
func (t Table) fairness(page Page) string {
	terms := []string{page.handicapName(t.Rules)}
	if t.Snapshot.Rated {
		terms = append(terms, page.T("lobby.rated"))
	}
	if t.Snapshot.DrawnBy != "" {
		terms = append(terms, page.OptionName(t.Rules, t.Snapshot.DrawnBy, t.Snapshot.Opening))
	}
	return strings.Join(slices.DeleteFunc(terms, func(term string) bool { return term == "" }), " · ")
}

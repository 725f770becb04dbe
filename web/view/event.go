package view

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
)

// Event is a club event as one visitor sees it.
type Event struct {
	protocol.EventView
	Viewer protocol.Player
	// Formats are those that the games can be downloaded in.
	Formats []engine.RecordFormat
	// Addresses are the ways for others to reach the site, and Via is the one chosen.
	Addresses []Address
	Via       Address
	projected bool
}

func (e Event) path(below string) string { return "/e/" + e.ID + below }
func (e Event) joinURL() string          { return e.Via.Base + e.path("") }

// site is the address as people would type it.
func (a Address) site() string { return a.Base[strings.Index(a.Base, "//")+2:] }

func (e Event) head(page Page, class string, scripts ...string) Head {
	return Head{
		Title: e.Name, Description: page.T("event.come", "Game", page.GameName(e.Rules)), Unlisted: true,
		Styles: append(BoardStyles(e.Rules), "css/event.css"), Scripts: scripts, Texts: []string{"live.", "site.offline"}, Class: class,
	}
}

// NameOf is someone's name in the event.
func (e Event) NameOf(page Page, player string) string {
	return page.PlayerName(protocol.Player{ID: player, Name: e.Names[player]})
}

// format is the game, the system and the clock.
func (e Event) format(page Page) string {
	parts := []string{page.GameName(e.Rules), page.T("event.system_" + systemChoice(e.System, e.Double))}
	if clock := e.Options.Clock; clock != nil {
		parts = append(parts, clockName(clock))
	}
	if option, value, _ := e.Rules.Choose(e.Options.Options); value != 0 {
		parts = append(parts, page.OptionName(e.Rules, option.Name, value))
	}
	return strings.Join(parts, " · ")
}

// progress says where the event stands.
func (e Event) progress(page Page) string {
	facts := []any{"Round", len(e.Rounds), "Rounds", e.Planned(), "Number", e.Current().Open()}
	switch {
	case len(e.Rounds) == 0:
		return page.T("event.gathering", "Number", len(e.Ranking))
	case e.Finished():
		return page.T("event.finished")
	case e.Current().Open() == 0:
		return page.T("event.round_over", facts...)
	case e.Paused:
		return page.T("event.round_paused", facts...)
	}
	return page.T("event.round_on", facts...)
}

func (e Event) countsDiscs() bool { return e.Scoring.Discs > 0 }

// boardOf is the number of a player's board in the current round, or 0.
func (e Event) boardOf(player string) int {
	return 1 + slices.IndexFunc(e.Current().Pairings, func(p event.Pairing) bool { return slices.Contains(p.Players[:], player) })
}

// score is a result in figures, with a word for a game that was not played out.
func (e Event) score(page Page, result *event.Result) (figures, how string) {
	switch {
	case result == nil:
		return "", ""
	case result.Reason != event.Typed:
		how = page.textOr("event.by_"+string(result.Reason), "")
	}
	if e.countsDiscs() {
		return strconv.Itoa(result.Discs[0]) + "–" + strconv.Itoa(result.Discs[1]), how
	}
	return halves(result.Points[0]) + "–" + halves(result.Points[1]), how
}

func (e Event) scoreInWords(page Page, result event.Result) string {
	figures, how := e.score(page, &result)
	return strings.TrimSpace(figures + " " + how)
}

func won(game event.Pairing, side engine.Side) bool {
	return game.Result != nil && game.Result.Points[side] == 1
}

// halves writes points as on a wall chart: 2½.
func halves(points float64) string {
	whole, _, half := strings.Cut(strconv.FormatFloat(points, 'f', -1, 64), ".")
	if half {
		return strings.TrimPrefix(whole, "0") + "½"
	}
	return whole
}

// TieBreakName is a tie-break's translated name, or its name in the API if it has none.
func (p Page) TieBreakName(name string) string { return p.textOr("tiebreak."+name, name) }

// outcome is one round of a player's in a word.
func outcome(page Page, outing event.Outing) string {
	switch {
	case outing.Bye:
		return page.T("event.bye")
	case outing.Opponent == "":
		return "–"
	case !outing.Scored:
		return "…"
	}
	return [3]string{page.T("event.lost"), page.T("event.drew"), page.T("event.won")}[int(2*outing.Points)]
}

// body is the JSON that js/event/calls.js sends for a control, from pairs of field and value.
func body(pairs ...any) string {
	fields := map[string]any{}
	for pair := range slices.Chunk(pairs, 2) {
		fields[pair[0].(string)] = pair[1]
	}
	data, _ := json.Marshal(fields) // They are all plain values.
	return string(data)
}

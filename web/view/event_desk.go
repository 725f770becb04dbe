package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/banmen/banmen/hub/event"
)

// chosenRound is the one that the query names, or else the current one.
func (e Event) chosenRound(page Page) int {
	if number, _ := strconv.Atoi(page.Query.Get("round")); number >= 1 && number <= len(e.Rounds) {
		return number
	}
	return len(e.Rounds)
}

// roundURL names no round for the current one, so that the page moves on with the event.
func (e Event) roundURL(page Page, number int) string {
	if number == len(e.Rounds) {
		return page.URL(page.Path)
	}
	return page.With("round", strconv.Itoa(number))
}

// canGrow reports whether allowing one more round would give one.
func (e Event) canGrow() bool {
	longer := e.State
	return longer.Adjust(event.Settings{Rounds: new(e.Planned() + 1)}) == nil && longer.Planned() > e.Planned()
}

func (e Event) waitingFirst() []event.Entrant {
	order := []event.Status{event.Waiting, event.Active, event.Resting, event.Withdrawn, event.Removed}
	return slices.SortedStableFunc(slices.Values(e.Entrants), func(a, b event.Entrant) int {
		return slices.Index(order, a.Status) - slices.Index(order, b.Status)
	})
}

// notes is what sets an entrant apart.
func (e Event) notes(page Page, entrant event.Entrant) string {
	var notes []string
	if entrant.Status != event.Active {
		notes = append(notes, page.T("event.status_"+string(entrant.Status)))
	}
	if e.Organises(entrant.Player) {
		notes = append(notes, page.T("desk.organiser"))
	}
	if event.Phoneless(entrant.Player) {
		notes = append(notes, page.T("desk.phoneless"))
	}
	return strings.Join(notes, " · ")
}

// successors could take a player's place, the latest to enter first.
func (e Event) successors(player string) (players []string) {
	for _, entrant := range slices.Backward(e.Entrants) {
		if entrant.Player != player && entrant.Status != event.Removed && e.CanSucceed(entrant.Player) == nil {
			players = append(players, entrant.Player)
		}
	}
	return players
}

// swappable are those with whom a player could still change places in this round.
func (e Event) swappable(player string) (players []string) {
	free := func(player string) bool {
		game, _ := e.Current().Find(player)
		return e.StatusOf(player).Playing() && (game == nil || game.Result == nil)
	}
	if e.Current().Open() == 0 || !free(player) {
		return nil
	}
	for _, entrant := range e.Entrants {
		if entrant.Player != player && free(entrant.Player) {
			players = append(players, entrant.Player)
		}
	}
	return players
}

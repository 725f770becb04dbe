package protocol

import (
	"slices"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/event"
)

// EventView is all that is known of an event at one instant, for replies and pages to pick from. Many readers share
// it, so nothing in it may be changed.
type EventView struct {
	event.State
	Name, Code, Version string
	Rules               *engine.Rules
	Options             NewRoom
	// Names lacks those whose data has been deleted.
	Names   map[string]string
	Ranking []event.Standing
	// Boards has the top boards of the current round.
	Boards []Board
}

// EventFor is the event as one viewer may see it.
func (v EventView) EventFor(viewer string) Event {
	described := Event{
		ID: v.ID, Name: v.Name, Game: v.Rules.Name, System: v.System, Double: v.Double, Code: v.Code, Version: v.Version,
		Clock: v.Options.Clock, Conduct: v.Conduct, Approval: v.Approval,
		Round: len(v.Rounds), Rounds: v.Planned(), Finished: v.Finished(), Organisers: v.Organisers,
		Entrants: []Entrant{}, Standings: []Standing{}, History: []Round{}, Corrections: append([]event.Correction{}, v.Corrections...),
	}
	for _, entrant := range v.Entrants {
		// Someone whom the organiser has not let in does not get their name before everyone.
		if entrant.Status != event.Waiting && entrant.Status != event.Removed || entrant.Player == viewer || v.Organises(viewer) {
			described.Entrants = append(described.Entrants, Entrant{entrant, v.Names[entrant.Player]})
		}
	}
	for _, line := range v.Ranking {
		described.Standings = append(described.Standings, Standing{
			Rank: line.Rank, Entrant: Entrant{line.Entrant, v.Names[line.Player]}, Points: line.Points, TieBreaks: line.TieBreaks,
		})
	}
	for i := range v.Rounds {
		described.History = append(described.History, v.RoundFor(viewer, i+1))
	}
	return described
}

// EntryOf is one entrant.
func (v EventView) EntryOf(player string) Entrant {
	return Entrant{event.Entrant{Player: player, Status: v.StatusOf(player)}, v.Names[player]}
}

// RoundFor is a round, counted from 1, as one viewer may see it.
func (v EventView) RoundFor(viewer string, number int) Round {
	round := Round{Number: number, Pairings: []event.Pairing{}, Byes: []string{}}
	for _, game := range v.Rounds[number-1].Pairings {
		if !v.Organises(viewer) && !slices.Contains(game.Players[:], viewer) {
			game.Room = ""
		}
		round.Pairings = append(round.Pairings, game)
	}
	for _, bye := range v.Rounds[number-1].Byes {
		round.Byes = append(round.Byes, bye.Player)
		round.Bye = &round.Byes[0]
	}
	return round
}

package web

import (
	"net/http"
	"slices"

	"github.com/a-h/templ"

	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/web/view"
)

func (s *server) routeEventPages() {
	s.page("GET /events", s.eventsPage)
	s.page("POST /events", s.openEvent)
	s.page("GET /e/{id}", s.withEvent(shows(view.EventPage)))
	s.page("GET /e/{id}/screen", s.withEvent(shows(view.EventScreen)))
	s.page("GET /e/{id}/pairings", s.withEvent(shows(view.PairingsSheet)))
	s.page("GET /e/{id}/crosstable", s.withEvent(shows(view.Crosstable)))
	s.page("GET /e/{id}/players/{player}", s.withEvent(scorecard))
	s.page("GET /e/{id}/standings.csv", s.withEvent(standingsCSV))
	s.page("GET /e/{id}/games/{format}", s.withEvent(s.eventGames))
	s.page("GET /e/{id}/desk", s.withEvent(forOrganisers(shows(view.EventDesk))))
	s.page("GET /e/{id}/desk/entries/{player}", s.withEvent(forOrganisers(entrantDialog)))
	s.page("GET /e/{id}/desk/rounds/{round}/boards/{board}", s.withEvent(forOrganisers(resultDialog)))
}

// An eventStep serves a page of the event in the request's path.
type eventStep func(*visit, view.Event) error

func (s *server) withEvent(serve eventStep) step {
	return func(v *visit) error {
		seen, err := s.Hub.Event(v.r.PathValue("id"))
		if err != nil {
			return err
		}
		addresses := s.addresses(v)
		return serve(v, view.Event{
			EventView: seen, Viewer: v.visitor.Player, Formats: s.recordsOf(seen.Rules).Formats(),
			Addresses: addresses, Via: v.chosenAddress(addresses),
		})
	}
}

func shows(page func(view.Page, view.Event) templ.Component) eventStep {
	return func(v *visit, e view.Event) error { return v.render(http.StatusOK, page(v.page, e)) }
}

func forOrganisers(serve eventStep) eventStep {
	return func(v *visit, e view.Event) error {
		if !e.Organises(v.visitor.ID) {
			return event.ErrNotOrganiser
		}
		return serve(v, e)
	}
}

func scorecard(v *visit, e view.Event) error {
	i := slices.IndexFunc(e.Ranking, func(line event.Standing) bool { return line.Player == v.r.PathValue("player") })
	if i < 0 {
		return event.ErrNoEntrant
	}
	return v.render(http.StatusOK, view.Scorecard(v.page, e, e.Ranking[i]))
}

func entrantDialog(v *visit, e view.Event) error {
	player := v.r.PathValue("player")
	if e.StatusOf(player) == "" {
		return event.ErrNoEntrant
	}
	return v.render(http.StatusOK, view.EntrantDialog(v.page, e, player))
}

func resultDialog(v *visit, e view.Event) error {
	round, board := v.roundAndBoard()
	if _, err := e.Game(round, board); err != nil {
		return err
	}
	return v.render(http.StatusOK, view.ResultDialog(v.page, e, round, board))
}

package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/view"
)

func (s *server) eventsPage(v *visit) error {
	return s.renderEvents(v, http.StatusOK, v.page.Query, view.Refusal{})
}

func (s *server) renderEvents(v *visit, status int, form url.Values, refusal view.Refusal) error {
	mine, err := s.Hub.EventsOf(v.r.Context(), v.visitor.ID)
	if err != nil {
		return err
	}
	return v.render(status, view.EventsPage(v.page, mine, view.NewGame{Games: s.Hub.Games(), Form: form}, refusal))
}

// openEvent leads to the new event's desk, or gives the form back with the reason.
func (s *server) openEvent(v *visit) error {
	form, err := v.form()
	if err != nil {
		return err
	}
	id, err := s.Hub.CreateEvent(v.visitor, eventFromForm(form))
	if err != nil {
		status, refused := s.refusal(v, err)
		return s.renderEvents(v, status, form, view.Refusal{Form: "new-event", Message: refused.Message})
	}
	return v.redirect("/e/" + id + "/desk")
}

// eventFromForm reads the fields of view.EventsPage. The hub judges their values.
func eventFromForm(form url.Values) protocol.NewEvent {
	wanted := protocol.NewEvent{
		Name: form.Get("name"),
		Game: form.Get("game"), Clock: clockFromForm(form), Takebacks: new(form.Has("takebacks")),
		System: event.System(form.Get("system")),
		Rounds: new(number(form.Get("rounds"), 1)), Approval: new(form.Has("approval")),
		Chat: new(cmp.Or(room.ChatRule(form.Get("chat")), room.FreeChat)),
	}
	if wanted.System == view.DoubleRoundRobin {
		wanted.System, wanted.Double = event.RoundRobin, true
	}
	for _, opening := range form["opening"] {
		var game, option string
		var value int
		if _, err := fmt.Sscan(opening, &game, &option, &value); err == nil && game == wanted.Game {
			wanted.Options = engine.Choices{option: value}
		}
	}
	return wanted
}

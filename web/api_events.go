package web

import (
	"context"
	"net/http"
	"strconv"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
)

func (s *server) routeEvents() {
	s.routeEventPages()
	s.socket("GET /e/{id}/ws", s.eventSocket)

	s.api("GET /api/me/events", s.listMyEvents)
	s.api("POST /api/events", s.createEvent)
	s.api("GET /api/events/{id}", s.showEvent)
	s.api("PATCH /api/events/{id}", eventChange(s.Hub.AdjustEvent, wholeEvent))
	s.api("DELETE /api/events/{id}", s.deleteEvent)
	s.api("POST /api/events/{id}/entries", eventChange(s.Hub.Enter, ownEntry))
	s.api("PATCH /api/events/{id}/entries/{player}", s.changeEntry)
	s.api("POST /api/events/{id}/names", eventChange(s.Hub.EnterNames, wholeEvent))
	s.api("POST /api/events/{id}/rounds", eventChange(s.Hub.StartRound, newRound))
	s.api("PUT /api/events/{id}/rounds/{round}/boards/{board}", s.ruleOnGame)
	s.api("POST /api/events/{id}/swaps", eventChange(s.Hub.Swap, wholeEvent))
	s.api("POST /api/events/{id}/bell", eventChange(s.Hub.RingBell, wholeEvent))
}

// eventChange serves a request whose body changes the event in its path.
func eventChange[Body any](
	change func(context.Context, hub.Visitor, string, Body) (protocol.EventView, error), answer func(*visit, protocol.EventView) error,
) step {
	return func(v *visit) error {
		wanted, err := v.readJSON[Body]()
		if err != nil {
			return err
		}
		changed, err := change(v.r.Context(), v.visitor, v.r.PathValue("id"), wanted)
		if err != nil {
			return err
		}
		return answer(v, changed)
	}
}

func wholeEvent(v *visit, e protocol.EventView) error { return v.ok(e.EventFor(v.visitor.ID), nil) }

func ownEntry(v *visit, e protocol.EventView) error {
	return v.reply(http.StatusCreated, e.EntryOf(v.visitor.ID))
}

func newRound(v *visit, e protocol.EventView) error {
	return v.reply(http.StatusCreated, e.RoundFor(v.visitor.ID, len(e.Rounds)))
}

func (s *server) changeEntry(v *visit) error {
	return eventChange(func(ctx context.Context, by hub.Visitor, id string, wanted protocol.EntryChange) (protocol.EventView, error) {
		return s.Hub.ChangeEntry(ctx, by, id, v.r.PathValue("player"), wanted)
	}, wholeEvent)(v)
}

// roundAndBoard reads the path. Anything but a number is 0, which names no game.
func (v *visit) roundAndBoard() (round, board int) {
	round, _ = strconv.Atoi(v.r.PathValue("round"))
	board, _ = strconv.Atoi(v.r.PathValue("board"))
	return round, board
}

func (s *server) ruleOnGame(v *visit) error {
	round, board := v.roundAndBoard()
	return eventChange(func(ctx context.Context, by hub.Visitor, id string, ruling event.Ruling) (protocol.EventView, error) {
		return s.Hub.Rule(ctx, by, id, round, board, ruling)
	}, wholeEvent)(v)
}

func (s *server) createEvent(v *visit) error {
	if v.visitor.ID == "" {
		return hub.ErrNoToken
	}
	wanted, err := v.readJSON[protocol.NewEvent]()
	if err != nil {
		return err
	}
	id, err := s.Hub.CreateEvent(v.visitor, wanted)
	if err != nil {
		return err
	}
	return v.reply(http.StatusCreated, protocol.EventLinks{ID: id, URL: s.link(v, "/e/"+id)})
}

func (s *server) showEvent(v *visit) error {
	e, err := s.Hub.Event(v.r.PathValue("id"))
	if err != nil {
		return err
	}
	return wholeEvent(v, e)
}

func (s *server) deleteEvent(v *visit) error {
	return v.ok(struct{}{}, s.Hub.DeleteEvent(v.visitor, v.r.PathValue("id")))
}

func (s *server) listMyEvents(v *visit) error {
	if v.visitor.ID == "" {
		return hub.ErrNoToken
	}
	events, err := s.Hub.EventsOf(v.r.Context(), v.visitor.ID)
	return v.ok(protocol.Events{Events: events}, err)
}

func (s *server) eventSocket(v *visit) error {
	return s.Hub.FollowEvent(v.w, v.r, v.visitor, v.r.PathValue("id"), v.page.Query.Has("boards"))
}

package hub

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"strings"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/store"
)

// MaxEventName is in characters.
const MaxEventName = 80

const mostEventsListed = 50

var (
	errEventName     = problem.New("bad_request.event_name", "An event needs a name: one line of at most {{.Most}} characters.").With("Most", MaxEventName)
	errEventHandicap = problem.New("bad_request.event_handicap", "An event’s games cannot be rated or have a handicap.")
)

// CreateEvent makes an event with the visitor as its organiser, and gives its id.
func (h *Hub) CreateEvent(v Visitor, wanted protocol.NewEvent) (string, error) {
	e := store.Event{
		Name: strings.TrimSpace(wanted.Name),
		ID:   newID(), System: wanted.System, Double: wanted.Double, Seed: rand.Uint64(), Organisers: []string{v.ID},
		Options: protocol.NewRoom{
			Game: wanted.Game, Clock: wanted.Clock, Moves: wanted.Moves, Options: wanted.Options,
			Takebacks: new(wanted.Takebacks != nil && *wanted.Takebacks),
		},
	}
	switch start, err := h.planStart(wanted.Game, wanted.Options, wanted.Moves); {
	case err != nil:
		return "", err
	case start.Rules().Handicapped() || wanted.Rated:
		return "", errEventHandicap
	case !fits(e.Name, MaxEventName) || strings.ContainsFunc(e.Name, controls):
		return "", errEventName
	}
	if err := wanted.Clock.Validate(); err != nil {
		return "", err
	}
	if err := e.Begin(wanted.Settings); err != nil {
		return "", err
	}
	if err := h.enrol(&v); err != nil {
		return "", err
	}
	if err := h.limits.newEvents.Take(v.Address); err != nil {
		return "", err
	}
	// Until the event is stored, its code leads nowhere.
	if _, err := h.codeFor(e.ID, eventCodeLife, eventCodeLeastLeft); err != nil {
		return "", err
	}
	return e.ID, h.stored(h.store.SaveEvent(e, map[string]string{v.ID: v.Name}, nil))
}

// EventsOf lists the events that a player has made or entered, the most recently active first.
func (h *Hub) EventsOf(ctx context.Context, player string) ([]protocol.EventListing, error) {
	listings, err := h.store.EventsOf(ctx, player, mostEventsListed)
	return append([]protocol.EventListing{}, listings...), h.stored(err)
}

// DeleteEvent removes an event in which no game is open, with its entrants' names.
func (h *Hub) DeleteEvent(v Visitor, id string) error {
	if v.ID == "" {
		return ErrNoToken
	}
	for {
		if err := h.withTurnAt(id, func(e *hall) error { return e.remove(v) }); !errors.Is(err, store.ErrConflict) {
			return err
		}
	}
}

// remove gives store.ErrConflict if another node has changed the event. It needs the turn.
func (e *hall) remove(v Visitor) error {
	switch state, _ := e.current(); {
	case !state.Organises(v.ID):
		return event.ErrNotOrganiser
	case state.Current().Open() > 0:
		return event.ErrUnfinished.With("Number", state.Current().Open())
	}
	e.loaded = false
	switch err := e.hub.store.DeleteEvent(e.id, e.kept.Rev); {
	case errors.Is(err, store.ErrConflict):
		return err
	case err != nil:
		return e.hub.stored(err)
	}
	e.sendAway()
	e.hub.peers.Shout(eventSubject(e.id), lookAgain)
	return nil
}

// leaveEvents withdraws someone whose data is to be deleted from every event that is still on, and takes their name out.
func (h *Hub) leaveEvents(ctx context.Context, player string) error {
	listings, err := h.store.EventsOf(ctx, player, math.MaxInt32)
	for _, listing := range listings {
		err := h.withTurnAt(listing.ID, func(e *hall) error {
			return e.change(ctx, Visitor{}, func(d *draft) error {
				d.renamed[player] = ""
				return d.Leave(player)
			})
		})
		if err != nil {
			return err
		}
	}
	return h.stored(err)
}

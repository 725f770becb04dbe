package hub

import (
	"net/http"
	"time"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/socket"
)

// newsEvery gathers the results and moves of a large round into a few messages.
const newsEvery = 100 * time.Millisecond

// followers are the sockets on an event. The projectors get the top boards too.
type followers struct {
	phones, projectors map[*client]struct{}
	serial             uint64
	// announced is the version that the phones have, and due says that a message is on its way.
	announced string
	due       bool
}

// FollowEvent turns a request, whose origin has been checked, into a socket on an event. With an error, the request is
// still to be answered.
func (h *Hub) FollowEvent(w http.ResponseWriter, r *http.Request, v Visitor, id string, withBoards bool) error {
	e, err := h.holdEvent(id)
	if err != nil {
		return err
	}
	return h.connect(w, r, v, gallery{e, withBoards}, e.release)
}

// gallery is a hall as one kind of follower sees it.
type gallery struct {
	*hall
	withBoards bool
}

func (g gallery) group() map[*client]struct{} {
	if g.phones == nil {
		g.phones, g.projectors = map[*client]struct{}{}, map[*client]struct{}{}
	}
	if g.withBoards {
		return g.projectors
	}
	return g.phones
}

func (g gallery) enter(c *client) {
	g.mu.Lock()
	defer g.mu.Unlock()
	g.group()[c] = struct{}{}
	g.show(g.derive(), map[*client]struct{}{c: {}})
}

func (g gallery) leave(c *client) {
	g.mu.Lock()
	defer g.mu.Unlock()
	delete(g.group(), c)
}

func (gallery) handle(*client, protocol.Request) error { return room.ErrUnknownAction }

// show sends the news, each behind the place where its reader is to play. The caller holds mu.
func (g gallery) show(view protocol.EventView, readers map[*client]struct{}) {
	news := protocol.EventNews{Type: protocol.TypeEvent, Version: view.Version, Round: len(view.Rounds), Open: view.Current().Open()}
	if g.withBoards {
		news.Boards = view.Boards
	}
	g.serial++
	encoded := &socket.Snapshot{Serial: g.serial, Data: encode(news)}
	for c := range readers {
		place := protocol.Place{Type: protocol.TypePlace}
		if game, _ := view.Current().Find(c.ID); game != nil && game.Result == nil {
			place.Room = game.Room
		}
		c.Show(encoded, encode(place))
	}
}

// publishSoon shows a change, together with any that follow it closely. The caller holds mu.
func (e *hall) publishSoon() {
	if e.due || len(e.phones)+len(e.projectors) == 0 {
		return
	}
	e.due = true
	time.AfterFunc(newsEvery, func() {
		e.mu.Lock()
		defer e.mu.Unlock()
		view := e.derive()
		gallery{e, true}.show(view, e.projectors)
		if view.Version != e.announced {
			gallery{e, false}.show(view, e.phones)
		}
		e.due, e.announced = false, view.Version
	})
}

// sendAway closes every socket on an event that has been deleted.
func (e *hall) sendAway() {
	e.mu.Lock()
	defer e.mu.Unlock()
	for _, group := range []map[*client]struct{}{e.phones, e.projectors} {
		for c := range group {
			c.Close(protocol.CloseGone, "the event was deleted")
		}
	}
}

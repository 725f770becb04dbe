package hub

import (
	"net/http"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// JoinRoom turns a request, whose origin has been checked, into a socket on a room. With an error, the request is
// still to be answered.
func (h *Hub) JoinRoom(w http.ResponseWriter, r *http.Request, v Visitor, door Door) error {
	t, err := h.hold(door)
	if err != nil {
		return err
	}
	if door.WatchOnly {
		v = Visitor{Address: v.Address, Language: v.Language}
	}
	return h.connect(w, r, v, &entrance{table: t, door: door}, t.release)
}

// entrance is a table as reached through one door.
type entrance struct {
	*table
	door Door
}

func (e *entrance) group() *byKey {
	if e.door.WatchOnly {
		return &e.onlookers
	}
	return &e.invited
}

func (e *entrance) enter(c *client) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if !e.door.WatchOnly && e.door.ID != e.state.ID {
		c.Close(protocol.CloseGone, "the invite was replaced")
		return
	}
	if e.state.Settings.TimeControl != nil && c.ID != "" {
		c.Ping()
	}
	group := e.group()
	if *group == nil {
		*group = byKey{}
	}
	group.add(c)
	first := len((*group)[c.key]) == 1
	if first {
		e.presenceChanged(c)
	}
	if shownToAll := first && e.isSeated(c); !shownToAll {
		e.welcome(c)
	}
	if !e.door.WatchOnly {
		e.sendChatHistory(c)
	}
}

func (e *entrance) leave(c *client) {
	e.mu.Lock()
	defer e.mu.Unlock()
	group := *e.group()
	if len(group[c.key]) == 0 {
		return
	}
	group.remove(c)
	if len(group[c.key]) == 0 {
		e.presenceChanged(c)
		e.tellOfLeaving(c)
	}
}

func (e *entrance) handle(c *client, request protocol.Request) error {
	if request.Type == protocol.TypeChat {
		return e.say(c, request)
	}
	command, err := request.Command()
	if err != nil {
		return err
	}
	if command.Action == room.Sit && c.ID != "" {
		if err := e.checkSitter(c.ID); err != nil {
			return err
		}
		if err := e.hub.enrol(&c.Visitor); err != nil {
			return err
		}
	}
	if command.Action == room.Claim && e.remote != nil { // The opponent may just have come back on another node.
		if err := e.readElsewhere(); err != nil {
			return err
		}
	}
	command.Player, command.Invite = c.ID, e.door.ID
	return e.do(command)
}

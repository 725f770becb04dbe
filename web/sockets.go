package web

import (
	"errors"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/socket"
)

// invite and watchLink are the doors that a path's {id} names.
func (v *visit) invite() hub.Door    { return hub.Door{ID: v.r.PathValue("id")} }
func (v *visit) watchLink() hub.Door { return hub.Door{ID: v.r.PathValue("id"), WatchOnly: true} }

func (s *server) roomSocket(v *visit) error  { return s.join(v, v.invite()) }
func (s *server) watchSocket(v *visit) error { return s.join(v, v.watchLink()) }

// join tells a page that comes back, with "?again", by a close code if its room has gone meanwhile. A page cannot see
// the status of a refused upgrade, and would retry for ever.
func (s *server) join(v *visit, door hub.Door) error {
	err := s.Hub.JoinRoom(v.w, v.r, v.visitor, door)
	if !errors.Is(err, hub.ErrNoRoom) || !v.page.Query.Has("again") {
		return err
	}
	if upgraded, err := socket.Upgrade(v.w, v.r, new(socket.Writers)); err == nil {
		upgraded.Close(protocol.CloseGone, "there is no such room")
		upgraded.Listen(func(protocol.Request, error) {})
	}
	return nil
}

func (s *server) lobbySocket(v *visit) error { return s.Hub.JoinLobby(v.w, v.r, v.visitor) }

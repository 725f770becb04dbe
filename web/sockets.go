package web

import "github.com/banmen/banmen/hub"

// invite and watchLink are the doors that a path's {id} names.
func (v *visit) invite() hub.Door    { return hub.Door{ID: v.r.PathValue("id")} }
func (v *visit) watchLink() hub.Door { return hub.Door{ID: v.r.PathValue("id"), WatchOnly: true} }

func (s *server) roomSocket(v *visit) error { return s.Hub.JoinRoom(v.w, v.r, v.visitor, v.invite()) }

func (s *server) watchSocket(v *visit) error {
	return s.Hub.JoinRoom(v.w, v.r, v.visitor, v.watchLink())
}

func (s *server) lobbySocket(v *visit) error { return s.Hub.JoinLobby(v.w, v.r, v.visitor) }

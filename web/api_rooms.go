package web

import (
	"net/http"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

func (s *server) createRoom(v *visit) error {
	if v.visitor.ID == "" {
		return hub.ErrNoToken
	}
	wanted, err := v.readJSON[protocol.NewRoom]()
	if err != nil {
		return err
	}
	state, err := s.Hub.CreateRoom(v.r.Context(), v.visitor, wanted)
	if err != nil {
		return err
	}
	return v.reply(http.StatusCreated, s.roomLinks(v, state))
}

func (s *server) showRoom(v *visit) error {
	view, err := s.Hub.Room(v.invite())
	return v.ok(view.Snapshot, err)
}

func (s *server) createRoomCode(v *visit) error { return v.ok(s.Hub.RoomCode(v.invite().ID)) }

func (s *server) replaceInvite(v *visit) error {
	state, err := s.Hub.Reinvite(v.visitor, v.invite().ID)
	return v.ok(s.roomLinks(v, state), err)
}

func (s *server) showLobby(v *visit) error { return v.ok(s.Hub.Lobby(), nil) }

func (s *server) roomLinks(v *visit, state room.State) protocol.RoomLinks {
	return protocol.RoomLinks{ID: state.ID, URL: s.link(v, "/r/"+state.ID), WatchURL: s.link(v, "/w/"+state.WatchID)}
}

package web

import (
	"net/http"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/protocol"
)

func (s *server) createPlayer(v *visit) error {
	wanted, err := v.readJSON[protocol.NewPlayer]()
	if err != nil {
		return err
	}
	credentials, err := s.Hub.CreatePlayer(v.visitor, wanted)
	if err != nil {
		return err
	}
	return v.reply(http.StatusCreated, credentials)
}

func (s *server) showMe(v *visit) error {
	if v.visitor.ID == "" {
		return hub.ErrNoToken
	}
	return v.ok(v.visitor.Player, nil)
}

func (s *server) renameMe(v *visit) error {
	wanted, err := v.readJSON[protocol.NewPlayer]()
	if err != nil {
		return err
	}
	v.visitor.Name, err = s.Hub.Rename(v.visitor, wanted.Name)
	return v.ok(v.visitor.Player, err)
}

func (s *server) listMyRooms(v *visit) error {
	if v.visitor.ID == "" {
		return hub.ErrNoToken
	}
	views, err := s.Hub.RoomsOf(v.r.Context(), v.visitor.ID)
	mine := protocol.Rooms{Rooms: make([]protocol.Listing, len(views))}
	for i, view := range views {
		mine.Rooms[i] = protocol.Listing{Room: view.State.ID, Snapshot: view.Snapshot}
	}
	return v.ok(mine, err)
}

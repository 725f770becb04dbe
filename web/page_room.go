package web

import (
	"net/http"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/view"
)

func (s *server) roomPage(v *visit) error {
	room, err := s.roomFor(v)
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, view.RoomPage(v.page, room))
}

// roomOptions is the part of the room's page that loads on demand.
func (s *server) roomOptions(v *visit) error {
	room, err := s.roomFor(v)
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, view.RoomOptions(v.page, room))
}

func (s *server) roomFor(v *visit) (view.Room, error) {
	seen, err := s.Hub.Room(v.invite())
	if err != nil {
		return view.Room{}, err
	}
	state, addresses := seen.State, s.addresses(v)
	return view.Room{
		Table:       tableOf(seen, "/r/"+state.ID, v.visitor.ID),
		ID:          state.ID,
		WatchID:     state.WatchID,
		Viewer:      v.visitor.Player,
		Addresses:   addresses,
		Via:         v.chosenAddress(addresses),
		EventID:     state.EventOf(v.visitor.ID),
		CanReinvite: state.CanReinvite(v.visitor.ID),
		Practice:    state.Practice(),
		Chat:        !state.Practice() && !s.Hub.ChatOff(),
	}, nil
}

func tableOf(seen hub.View, path, viewer string) view.Table {
	return view.Table{Rules: seen.State.History.Rules(), Snapshot: seen.Snapshot, Seat: protocol.SeatOf(seen.State, viewer), Path: path}
}

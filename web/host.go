package web

import (
	"crypto/subtle"
	"net/http"
	"strconv"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
)

var errNotTheHost = problem.New("unauthorized.host", "This needs the secret from the server's data folder.")

// NewForHost makes the handler behind `banmen host`. It goes by the secret alone: behind a proxy, every visitor
// comes from loopback.
func NewForHost(config Config, secret string) http.Handler {
	s := &server{Config: config, mux: http.NewServeMux()}
	authorize := func(v *visit) error {
		if subtle.ConstantTimeCompare([]byte(v.r.Header.Get("Authorization")), []byte("Bearer "+secret)) != 1 {
			return errNotTheHost
		}
		return nil
	}
	route := func(pattern string, steps ...step) {
		s.mux.Handle(pattern, s.handler(s.failJSON, append([]step{authorize}, steps...)...))
	}
	// order routes a change, which is logged and has nothing to reply. A room's id is its invite, so it stays out.
	order := func(pattern string, steps ...step) {
		route(pattern, append(steps, func(v *visit) error {
			s.Log.Info("the host gave an order", "order", pattern, "player", v.visitor.ID)
			return v.noContent()
		})...)
	}

	route("GET /rooms", s.listAllRooms)
	route("GET /players", s.findPlayers)
	route("POST /players/{id}/handover", s.namePlayer, s.recoverPlayer)
	order("DELETE /rooms/{id}", func(v *visit) error { return s.Hub.CloseRoom(v.r.PathValue("id")) })
	order("DELETE /players/{id}", s.namePlayer, func(v *visit) error { return s.Hub.Forget(v.r.Context(), v.visitor.ID) })
	order("PUT /players/{id}/ban", s.namePlayer, func(v *visit) error { return s.Hub.Ban(v.visitor.ID) })
	order("DELETE /players/{id}/ban", s.namePlayer, func(v *visit) error { return s.Hub.Unban(v.visitor.ID) })
	order("PUT /chat", func(*visit) error { return s.Hub.SetChatOff(false) })
	order("DELETE /chat", func(*visit) error { return s.Hub.SetChatOff(true) })
	order("PUT /passphrase", s.setPassphrase)
	order("DELETE /passphrase", func(*visit) error { return s.Hub.RemovePassphrase() })
	route("/", nothingHere)
	return s.mux
}

// namePlayer makes the visit about the player in the path.
func (s *server) namePlayer(v *visit) (err error) {
	v.visitor.Player, err = s.Hub.KnownPlayer(v.r.PathValue("id"))
	return err
}

func (v *visit) most() int {
	most, _ := strconv.Atoi(v.page.Query.Get("most"))
	return max(1, most)
}

func (s *server) listAllRooms(v *visit) error {
	rooms, err := s.Hub.AllRooms(v.r.Context(), v.most())
	return v.ok(protocol.Rooms{Rooms: rooms}, err)
}

func (s *server) findPlayers(v *visit) error {
	return v.ok(s.Hub.FindPlayers(v.r.Context(), v.page.Query.Get("text"), v.most()))
}

func (s *server) recoverPlayer(v *visit) error {
	secret, err := s.Hub.BeginRecovery(v.visitor.ID)
	if err == nil {
		s.Log.Info("the host made a link to a player's seats", "player", v.visitor.ID)
	}
	return v.ok(protocol.Recovery{Player: v.visitor.Player, Path: "/devices/" + secret}, err)
}

func (s *server) setPassphrase(v *visit) error {
	wanted, err := v.readJSON[protocol.NewPassphrase]()
	if err != nil {
		return err
	}
	return s.Hub.SetPassphrase(wanted.Passphrase)
}

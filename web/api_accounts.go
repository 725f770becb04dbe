package web

import (
	"context"
	"net/http"

	"github.com/banmen/banmen/hub"
)

func (s *server) routeAccounts() {
	s.api("POST /api/me/claim", exchange(http.StatusCreated, s.Hub.Claim))
	s.api("PUT /api/me/password", exchange(http.StatusOK, s.Hub.ChangePassword))
	s.api("POST /api/sign-ins", exchange(http.StatusCreated, s.Hub.SignIn))
	s.api("POST /api/recovery", exchange(http.StatusCreated, s.Hub.Recover))
	s.api("GET /api/me/sign-ins", s.listSignIns)
	s.api("DELETE /api/me/sign-ins/{id}", s.endSignIn)
	s.api("GET /api/leaderboard", s.showLeaderboard)
	s.api("GET /api/players/{id}", s.showProfile)
}

// exchange serves a request whose body and reply are the hub's own.
func exchange[Body, Reply any](status int, act func(context.Context, hub.Visitor, Body) (Reply, error)) step {
	return func(v *visit) error {
		body, err := v.readJSON[Body]()
		if err != nil {
			return err
		}
		reply, err := act(v.r.Context(), v.visitor, body)
		if err != nil {
			return err
		}
		return v.reply(status, reply)
	}
}

func (s *server) listSignIns(v *visit) error { return v.ok(s.Hub.SignIns(v.r.Context(), v.visitor)) }

func (s *server) endSignIn(v *visit) error {
	if err := s.Hub.EndSignIn(v.visitor, v.r.PathValue("id")); err != nil {
		return err
	}
	return v.noContent()
}

func (s *server) showLeaderboard(v *visit) error {
	return v.ok(s.Hub.Leaderboard(v.r.Context(), v.page.Query.Get("game")))
}

func (s *server) showProfile(v *visit) error {
	return v.ok(s.Hub.Profile(v.r.Context(), v.r.PathValue("id")))
}

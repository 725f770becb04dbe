package web

import (
	"net/http"

	"github.com/banmen/banmen/web/view"
)

func (s *server) rulesPage(v *visit) error {
	rules, err := s.Hub.Games().Find(v.r.PathValue("game"))
	if err != nil {
		return errNothingHere
	}
	return v.render(http.StatusOK, view.RulesPage(v.page, rules))
}

func (s *server) connectPage(v *visit) error {
	return v.render(http.StatusOK, view.ConnectPage(v.page, s.addresses(v), s.Listening))
}

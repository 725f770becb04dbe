package web

import (
	"cmp"
	"net/http"

	"github.com/banmen/banmen/web/view"
)

func (s *server) watchPage(v *visit) error { return s.watch(v, false) }

func (s *server) embedPage(v *visit) error {
	v.allowFraming()
	return s.watch(v, true)
}

func (s *server) watch(v *visit, framed bool) error {
	// A stream's browser source has no theme switch.
	v.page.Theme = cmp.Or(v.page.Query.Get("theme"), v.page.Theme)
	seen, err := s.Hub.Room(v.watchLink())
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, view.Watch(v.page, tableOf(seen, "/w/"+seen.State.WatchID, ""), framed))
}

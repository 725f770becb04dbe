package web

import (
	"net/http"
	"net/url"
	"regexp"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/web/view"
)

// ownPath has no dot, backslash, escape or empty segment with which a path could lead off the site.
var ownPath = regexp.MustCompile(`^(/[\w-]+)+(\?[\w=&%+.-]*)?$`)

// next is where the query says to go on to, if that is on this site, and otherwise the home page.
func (v *visit) next() string {
	if next := v.page.Query.Get("next"); ownPath.MatchString(next) {
		return next
	}
	return "/"
}

func (s *server) devicesPage(v *visit) error {
	return v.render(http.StatusOK, view.DevicesPage(v.page, view.Devices{Viewer: v.visitor.Player, Next: v.next()}))
}

func (s *server) beginHandover(v *visit) error {
	secret, err := s.Hub.BeginHandover(v.visitor)
	if err != nil {
		return err
	}
	via := s.addresses(v)[0]
	return v.render(http.StatusOK, view.DevicesPage(v.page, view.Devices{
		Viewer: v.visitor.Player,
		Next:   v.next(),
		Link:   via.Base + "/devices/" + secret + "?next=" + url.QueryEscape(v.next()),
		LAN:    via.LAN,
		Life:   hub.HandoverLife,
	}))
}

// handoverPage only asks, since a chat app's preview opens links too.
func (s *server) handoverPage(v *visit) error {
	player, err := s.Hub.HandoverPlayer(v.r.PathValue("secret"))
	if err != nil {
		return err
	}
	handover := view.Handover{Player: player, Viewer: v.visitor.Player, Next: v.next()}
	if handover.ViewerHasGames, err = s.losesGames(v); err != nil {
		return err
	}
	return v.render(http.StatusOK, view.HandoverPage(v.page, handover))
}

func (s *server) hasGames(v *visit) (bool, error) {
	rooms, err := s.Hub.RoomsOf(v.r.Context(), v.visitor.ID)
	if err != nil || len(rooms) > 0 {
		return true, err
	}
	games, err := s.Hub.FinishedGames(v.r.Context(), hub.Filter{Player: v.visitor.ID}, "", 1)
	return len(games) > 0, err
}

func (s *server) finishHandover(v *visit) error {
	token, err := s.Hub.FinishHandover(v.visitor, v.r.PathValue("secret"))
	if err != nil {
		return err
	}
	s.switchTo(v, token)
	if err := s.becomeGuest(v, token); err != nil {
		return err
	}
	if forgotten, _ := s.Hub.MayResetPassword(v.visitor); forgotten { // Failing that, the page is a link away.
		return v.redirect("/account")
	}
	return v.redirect(v.next())
}

func (s *server) signOut(v *visit) error {
	if err := s.Hub.SignOut(v.visitor); err != nil {
		return err
	}
	s.setIdentity(v, hub.NewToken())
	return v.redirect("/")
}

package web

import (
	"net/http"
	"net/url"

	"github.com/banmen/banmen/web/view"
)

// homePage fills its form from the query, so a link can choose the game, the opponent or a starting position.
func (s *server) homePage(v *visit) error {
	return s.renderHome(v, http.StatusOK, v.page.Query, view.Refusal{})
}

func (s *server) renderHome(v *visit, status int, form url.Values, refusal view.Refusal) error {
	home := view.Home{Games: s.Hub.Games(), Viewer: v.visitor.Player, Refusal: refusal}
	home.NewGame = view.NewGame{Games: home.Games, Form: form, Claimed: v.visitor.Claimed}
	if form.Has("moves") {
		opening, err := s.Hub.Replay(form.Get("game"), form.Get("moves"))
		if err != nil {
			return err
		}
		home.NewGame.StartFrom(opening)
	}
	rooms, err := s.Hub.RoomsOf(v.r.Context(), v.visitor.ID)
	if err != nil {
		return err
	}
	if home.Events, err = s.Hub.EventsOf(v.r.Context(), v.visitor.ID); err != nil {
		return err
	}
	for _, mine := range rooms {
		home.Rooms = append(home.Rooms, tableOf(mine, "/r/"+mine.State.ID, v.visitor.ID))
	}
	return v.render(status, view.HomePage(v.page, home))
}

// homeForm serves one of the home page's forms. The action gives the path to go on to; if it fails, the page comes
// back with the reason beside that form and nothing lost.
func (s *server) homeForm(name string, action func(*visit, url.Values) (path string, err error)) step {
	return func(v *visit) error {
		form, err := v.form()
		if err != nil {
			return err
		}
		path, err := action(v, form)
		if err == nil {
			return v.redirect(path)
		}
		status, refused := s.refusal(v, err)
		v.page.Path = "/"
		return s.renderHome(v, status, form, view.Refusal{Form: name, Message: refused.Message})
	}
}

func (s *server) openRoom(v *visit, form url.Values) (string, error) {
	wanted, err := roomFromForm(form)
	if err != nil {
		return "", err
	}
	state, err := s.Hub.CreateRoom(v.r.Context(), v.visitor, wanted)
	return "/r/" + state.ID, err
}

func (s *server) enterCode(v *visit, form url.Values) (string, error) {
	id, isEvent, err := s.Hub.InviteFor(v.visitor, form.Get("code"))
	if isEvent {
		return "/e/" + id, err
	}
	return "/r/" + id, err
}

func (s *server) changeName(v *visit, form url.Values) (string, error) {
	_, err := s.Hub.Rename(v.visitor, form.Get("name"))
	return "/", err
}

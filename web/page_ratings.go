package web

import (
	"cmp"
	"net/http"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/web/view"
)

const gamesOnAProfile = 12

func (s *server) leaderboardPage(v *visit) error {
	games := s.Hub.Games()
	rules, err := games.Find(cmp.Or(v.page.Query.Get("game"), games[0].Name))
	if err != nil {
		return err
	}
	board, err := s.Hub.Leaderboard(v.r.Context(), rules.Name)
	if err != nil {
		return err
	}
	return v.render(http.StatusOK, view.LeaderboardPage(v.page, view.Leaderboard{Games: games, Rules: rules, Leaders: board.Leaders, Viewer: v.visitor.Player}))
}

func (s *server) profilePage(v *visit) error {
	shown, err := s.Hub.Profile(v.r.Context(), v.r.PathValue("id"))
	if err != nil {
		return err
	}
	games, err := s.Hub.FinishedGames(v.r.Context(), hub.Filter{Player: shown.Player.ID, OnlyPublic: true}, "", gamesOnAProfile)
	if err != nil {
		return err
	}
	profile := view.Profile{Profile: shown, Games: s.Hub.Games(), Own: shown.Player.ID == v.visitor.ID}
	for _, game := range games {
		played := playedGame(v, game)
		played.Viewer = shown.Player.ID // Each game is told from their side.
		profile.Played = append(profile.Played, played)
	}
	return v.render(http.StatusOK, view.ProfilePage(v.page, profile))
}

package web

import (
	"net/http"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/web/view"
)

// mostRivals is how many opponents get a head-to-head score.
const mostRivals = 100

func (s *server) gamesPage(v *visit) error {
	filter, err := s.gameFilter(v)
	if err != nil {
		return err
	}
	games, next, err := s.pageOfGames(v, filter, v.page.Query.Get("after"), gamesAPage)
	if err != nil {
		return err
	}
	scores, err := s.Hub.HeadToHeads(v.r.Context(), hub.Filter{Player: filter.Player, Game: filter.Game}, mostRivals)
	if err != nil {
		return err
	}
	mine := view.MyGames{Catalog: s.Hub.Games(), Game: filter.Game, Opponent: filter.Opponent, Result: filter.Result, Next: next}
	for _, game := range games {
		mine.Games = append(mine.Games, playedGame(v, game))
	}
	for _, score := range scores {
		mine.Rivals = append(mine.Rivals, view.Rival(score))
	}
	return v.render(http.StatusOK, view.GamesPage(v.page, mine))
}

package web

import (
	"slices"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/web/view"
)

const (
	gamesAPage     = 20
	mostGamesAPage = 200
)

var errBadResult = problem.New("bad_request.result_filter", "“result” is won, drawn or lost.")

// gameFilter picks among the visitor's own games, by the query's game, opponent and result.
func (s *server) gameFilter(v *visit) (hub.Filter, error) {
	query := v.page.Query
	filter := hub.Filter{Player: v.visitor.ID, Opponent: query.Get("opponent"), Result: query.Get("result")}
	if filter.Player == "" {
		return filter, hub.ErrNoToken
	}
	if filter.Result != "" && !slices.Contains(view.Results, filter.Result) {
		return filter, errBadResult
	}
	if name := query.Get("game"); name != "" {
		rules, err := s.Hub.Games().Find(name)
		if err != nil {
			return filter, err
		}
		filter.Game = rules.Name
	}
	return filter, nil
}

// pageOfGames gives some games, and the id that the next page starts after, if there is one.
func (s *server) pageOfGames(v *visit, filter hub.Filter, after string, most int) (games []hub.Game, next string, err error) {
	games, err = s.Hub.FinishedGames(v.r.Context(), filter, after, most+1)
	if len(games) > most {
		return games[:most], games[most-1].ID, err
	}
	return games, "", err
}

package web

import (
	"strconv"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/view"
)

var errBadLimit = problem.New("bad_request.limit", "“limit” is a number from 1 to {{.Most}}.").With("Most", mostGamesAPage)

func (s *server) showGame(v *visit) error {
	game, err := s.Hub.Game(v.r.PathValue("id"))
	if err != nil {
		return err
	}
	return v.ok(describeGame(s.link(v, ""), game), nil)
}

func (s *server) listMyGames(v *visit) error {
	filter, err := s.gameFilter(v)
	if err != nil {
		return err
	}
	limit := gamesAPage
	if query := v.page.Query; query.Has("limit") {
		if limit, _ = strconv.Atoi(query.Get("limit")); limit < 1 || limit > mostGamesAPage {
			return errBadLimit
		}
	}
	games, next, err := s.pageOfGames(v, filter, v.page.Query.Get("after"), limit)
	listed, site := protocol.Games{Games: []protocol.Game{}, Next: next}, s.link(v, "")
	for _, game := range games {
		listed.Games = append(listed.Games, describeGame(site, game))
	}
	return v.ok(listed, err)
}

func (s *server) readRecords(v *visit) error {
	imported, err := s.importGames(v.page.Query.Get("game"), v.r.Body)
	if err != nil {
		return err
	}
	reply, site := protocol.Records{Truncated: imported.Truncated}, s.link(v, "")
	for _, game := range imported.Games {
		reply.Records = append(reply.Records, describeRecord(v, site, game))
	}
	return v.ok(reply, nil)
}

func describeGame(site string, game hub.Game) protocol.Game {
	return protocol.Game{
		ID:      game.ID,
		URL:     site + "/g/" + game.ID,
		Game:    game.History.Rules().Name,
		Variant: game.History.Rules().Variant(),
		Players: game.Players,
		Opening: game.Opening,
		Moves:   game.History.Transcript(),
		Result:  game.Result,
		Public:  game.Public,
		Ended:   game.Ended.UTC(),
	}
}

func describeRecord(v *visit, site string, game view.ImportedGame) protocol.Record {
	if game.Problem != nil {
		return protocol.Record{Error: &protocol.Error{Code: game.Problem.Code(), Message: v.page.Explain(game.Problem)}}
	}
	described := protocol.Record{
		URL:     site + game.Path,
		Game:    game.History.Rules().Name,
		Moves:   game.History.Transcript(),
		Variant: game.History.Rules().Variant(),
		Names:   game.Names,
		Event:   game.Event,
		Date:    view.DateOf(game.Record),
	}
	if ending := game.Result(); ending != nil {
		described.Result = &room.Result{Winner: ending.Winner, Reason: room.Reason(ending.Reason), Score: ending.Score}
	}
	return described
}

package web

import (
	"net/http"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/web/view"
)

// gamePage is a finished game's permanent page.
func (s *server) gamePage(v *visit) error {
	game, err := s.Hub.Game(v.r.PathValue("id"))
	if err != nil {
		return err
	}
	return s.serveReplay(v, view.Replay{Game: playedGame(v, game), Opening: game.Opening, Public: game.Public}, game.ID)
}

// replayPage is the same page for the game in the query.
func (s *server) replayPage(v *visit) error {
	history, err := s.history(v)
	if err != nil {
		return err
	}
	record := recordFromQuery(history, v.page.Query)
	return s.serveReplay(v, view.Replay{Record: record, Path: replayPath(record)}, "game")
}

// serveReplay sends the page, or the game as a file if the query names a format to download.
func (s *server) serveReplay(v *visit, replay view.Replay, fileName string) error {
	rules := replay.History.Rules()
	if format := v.page.Query.Get("download"); format != "" {
		add, err := s.attachRecords(v, rules, format, rules.Name+"-"+fileName)
		if err == nil {
			_ = add(replay.Record) // The client has gone.
		}
		return err
	}
	replay.Link, replay.Formats = s.link(v, replay.Path), s.recordsOf(rules).Formats()
	return v.render(http.StatusOK, view.ReplayPage(v.page, replay))
}

func playedGame(v *visit, game hub.Game) view.Game {
	return view.Game{Record: game.Record(), Path: "/g/" + game.ID, Players: game.Players, Viewer: v.visitor.ID}
}

package web

import (
	"encoding/csv"
	"io"
	"net/http"
	"strconv"
	"time"

	"github.com/banmen/banmen/hub"
)

// downloadGames streams every game that the query picks: of any kind as CSV, or of one kind in one of its formats.
func (s *server) downloadGames(v *visit) error {
	filter, err := s.gameFilter(v)
	if err != nil {
		return err
	}
	games, next, err := s.pageOfGames(v, filter, "", mostGamesAPage)
	if err != nil {
		return err
	}
	add, err := s.attachGames(v, filter.Game, v.page.Query.Get("format"))
	if err != nil {
		return err
	}
	for {
		for _, game := range games {
			abortOn(add(game))
		}
		if next == "" {
			return nil
		}
		games, next, err = s.pageOfGames(v, filter, next, mostGamesAPage)
		abortOn(err)
	}
}

// abortOn breaks the connection, so that half a file cannot pass for the whole.
func abortOn(err error) {
	if err != nil {
		panic(http.ErrAbortHandler)
	}
}

func (s *server) attachGames(v *visit, game, format string) (add func(hub.Game) error, err error) {
	if format == "" || format == "csv" {
		return s.attachTable(v), nil
	}
	rules, err := s.Hub.Games().Find(game)
	if err != nil {
		return nil, err
	}
	addRecord, err := s.attachRecords(v, rules, format, rules.Name+"-games")
	return func(game hub.Game) error { return addRecord(game.Record()) }, err
}

func (s *server) attachTable(v *visit) (add func(hub.Game) error) {
	v.attach("games.csv", "text/csv")
	// Without the byte order mark, Excel garbles Japanese names. A failure shows again with the first row.
	_, _ = io.WriteString(v.w, "\ufeffended,game,name0,name1,winner,reason,score0,score1,moves,url\n")
	table, site := csv.NewWriter(v.w), s.link(v, "")
	return func(played hub.Game) error {
		game := describeGame(site, played)
		var winner, score0, score1 string
		if game.Result.Winner != nil {
			winner = strconv.Itoa(int(*game.Result.Winner))
		}
		if score := game.Result.Score; score != nil {
			score0, score1 = strconv.Itoa(score[0]), strconv.Itoa(score[1])
		}
		return table.WriteAll([][]string{{
			game.Ended.Format(time.RFC3339), played.History.Rules().ID(), asText(game.Players[0].Name), asText(game.Players[1].Name),
			winner, string(game.Result.Reason), score0, score1, game.Moves, game.URL,
		}})
	}
}

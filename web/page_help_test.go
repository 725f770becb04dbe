package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/locale"
	"github.com/banmen/banmen/web/webtest"
)

func TestEveryPositionInAGamesMessagesIsLegal(t *testing.T) {
	t.Parallel()
	site, positions := webtest.Start(t), 0
	for _, rules := range site.Hub.Games {
		for _, language := range locale.All {
			for id, text := range language.Under("game." + rules.Name + ".") {
				if !strings.HasSuffix(id, ".positions") && !strings.HasSuffix(id, ".showcase") {
					continue
				}
				for transcript := range strings.SplitSeq(text, ",") {
					positions++
					if _, err := rules.Replay(transcript); err != nil {
						t.Errorf("%s in %s: %v", id, language.Tag, err)
					}
				}
			}
		}
	}
	if positions == 0 {
		t.Error("no message holds a position")
	}
}

func TestHelpIsIllustratedAndKnowsThisServer(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	guest := site.NewGuest(t)
	guest.Get("/help/rules/othello").Want(http.StatusOK, "How to play Reversi", "Black: e4 d5. White: d4 e5", "data-legal")
	guest.Get("/help/rules/tictactoe?lang=ja").Want(http.StatusOK, "三目並べの遊び方", "data-marked")
	guest.Get("/help/rules/chess").Want(http.StatusNotFound)
	guest.Get("/help/connect").Want(http.StatusOK, "<code>"+site.URL+"</code>")
}

func TestAGameWithNoTextsLookOrComputerHasEveryPage(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, func(site *webtest.Site) {
		plain := tictactoe.Rules()
		plain.Name = "plain"
		site.Hub.Games = append(site.Hub.Games, plain)
	})
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "plain"})
	id, guest := table.Play(oWins).Replay, browsingAs(t, site, table.Players[0])
	for path, text := range map[string]string{
		"/":                 `name="game" value="plain"`,
		"/help/rules/plain": "O moves first",
		"/games":            "/g/" + id,
		"/g/" + id:          "O won",
		"/import":           "one game on each line",
	} {
		guest.Get(path).Want(http.StatusOK, text).Lacks("game.plain.", `id="review"`)
	}
}

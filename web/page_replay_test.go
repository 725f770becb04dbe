package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/banmen/banmen/engine/ai/opening"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

func TestAReplayGivesAwayNeitherRoomNorChatAndIsListedOnlyIfPublic(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, fullyEquipped)
	for _, public := range []bool{false, true} {
		table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "tictactoe", Public: public})
		table.Sockets[0].Do(protocol.Request{Type: protocol.TypeChat, Text: "between us"})
		id := table.Play(oWins).Replay
		secrets := []string{table.ID, table.WatchURL[strings.LastIndex(table.WatchURL, "/"):], "between us"}

		stranger := site.NewGuest(t)
		page := stranger.Get("/g/"+id).Want(http.StatusOK, "First – Second", "O won").Lacks(secrets...)
		if listed := !strings.Contains(page.Body, "noindex"); listed != public {
			t.Errorf("public is %v, but listed is %v", public, listed)
		}
		game := decoded[protocol.Game](t, stranger.Get("/api/games/"+id).Lacks(secrets...))
		if game.Moves != oWins || game.Public != public || game.Players[1].Name != "Second" || game.URL != site.URL+"/g/"+id {
			t.Errorf("the API gave %+v", game)
		}
		if file := stranger.Get("/g/" + id + "?download=transcript"); file.Body != oWins+"\n" {
			t.Errorf("the transcript is %q", file.Body)
		}
		stranger.Get("/g/" + id + "?download=sgf").Want(http.StatusNotFound)
		stranger.Get("/g/" + table.ID).Want(http.StatusNotFound)
	}
}

func TestEachFormatOfAReplayComesBackTheSameThroughImport(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, fullyEquipped)
	table := clienttest.Seat(t, site.URL, reversi)
	table.Play("f5d6c3")
	table.Sockets[1].Do(client.Act(room.Resign))
	guest := site.NewGuest(t)
	links := guest.Get("/g/" + table.Await(isOver).Replay).Find(`href="([^"]+download=\w+)"`)
	if len(links) != 4 {
		t.Fatalf("the page offers %v", links)
	}
	for _, link := range links {
		file := guest.Get(link).Want(http.StatusOK)
		if !strings.HasPrefix(file.Header.Get("Content-Disposition"), "attachment; filename=reversi-") {
			t.Errorf("%s came with %v", link, file.Header)
		}
		imported := guest.Post("/import", "text", file.Body).Want(http.StatusOK, `value="f5d6c3"`, "noindex")
		format := link[strings.LastIndex(link, "=")+1:]
		if format != "transcript" {
			imported.Want(http.StatusOK, "First – Second", "Black won · by resignation")
		}
		if again := guest.Get(imported.Path + "&download=" + format).Body; again != file.Body {
			t.Errorf("%s\ncame back as\n%s", file.Body, again)
		}
	}
}

func TestAReplayOfATranscriptNeedsOnlyLegalMoves(t *testing.T) {
	t.Parallel()
	guest := webtest.Start(t, fullyEquipped).NewGuest(t)
	guest.Get("/replay?game=reversi").Want(http.StatusOK, "Unfinished")
	guest.Get("/replay?game=reversi&moves=f5&winner=7&score=x&date=soon&name0=%3Ci%3E%FF").Want(http.StatusOK, "Unfinished", "<i> – White").Lacks("<i>")
	guest.Get("/replay?game=tictactoe&winner=1&moves="+oWins).Want(http.StatusOK, "O won")
	guest.Get("/replay?game=reversi&moves=f5f5").Want(http.StatusBadRequest, "Move 2")
}

func TestAHandicapStaysWithItsGameFromImportToANewRoom(t *testing.T) {
	t.Parallel()
	guest := webtest.Start(t, fullyEquipped, func(site *webtest.Site) { opening.Offer(site.Hub.Games[0]) }).NewGuest(t)
	guest.Post("/import", "text", "reversi-handicap-2 c5c6").Want(http.StatusOK, `"variant":"reversi-handicap-2"`)
	guest.Get("/?game=reversi-handicap-2&moves=c5").Want(http.StatusOK, `value="reversi-handicap-2" checked`, `name="level-reversi-handicap-2"`)
}

func TestOnlyAPracticeRoomOffersAHint(t *testing.T) {
	t.Parallel()
	guest := webtest.Start(t, fullyEquipped).NewGuest(t)
	for with, want := range map[string]bool{"friend": false, "computer": true, "device": true} {
		page := guest.Post("/rooms", "game", "reversi", "with", with, "level-reversi", "1").Want(http.StatusOK)
		if strings.Contains(page.Body, `id="hint"`) != want {
			t.Errorf("with %s, a hint should be %v", with, want)
		}
	}
}

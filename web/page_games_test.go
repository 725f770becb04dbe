package web_test

import (
	"encoding/csv"
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

func browsingAs(t *testing.T, site *webtest.Site, player *clienttest.Player) *webtest.Guest {
	guest := site.NewGuest(t)
	guest.Header.Set("Authorization", "Bearer "+player.Token)
	return guest
}

func decoded[Reply any](t *testing.T, page webtest.Page) (reply Reply) {
	t.Helper()
	if err := json.Unmarshal([]byte(page.Want(http.StatusOK).Body), &reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

// playedBetween plays a transcript to its end, or until the second player resigns, and gives the game's id.
func playedBetween(first, second *clienttest.Player, settings protocol.NewRoom, moves string) string {
	table := &clienttest.Table{Players: [2]*clienttest.Player{first, second}, RoomLinks: first.Open(settings)}
	table.Rejoin()
	table.Sockets[1].Do(client.Act(room.Sit))
	table.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Playing })
	if !isOver(table.Play(moves)) {
		table.Sockets[1].Do(client.Act(room.Resign))
	}
	return table.Await(isOver).Replay
}

func TestMyGamesAreFilteredScoredAndDownloaded(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, fullyEquipped)
	me, aki, formula := clienttest.Register(t, site.URL, "Me"), clienttest.Register(t, site.URL, "あき"), clienttest.Register(t, site.URL, `=1+1,"x"`)
	won := playedBetween(me, aki, reversi, enginetest.ShortestReversi)
	lost := playedBetween(aki, me, reversi, "f5d6")
	drawn := playedBetween(formula, me, ticTacToe, "b2a1c1a3a2c2b1b3c3")
	playedBetween(aki, formula, ticTacToe, oWins)

	guest := browsingAs(t, site, me)
	for query, want := range map[string][]string{
		"":                              {drawn, lost, won},
		"game=Othello":                  {lost, won},
		"opponent=" + formula.ID:        {drawn},
		"result=lost":                   {lost},
		"result=won&game=tictactoe":     nil,
		"game=&opponent=&after=" + lost: {won},
	} {
		if got := guest.Get("/games?" + query).Want(http.StatusOK).Find(`href="/g/(\w+)"`); !slices.Equal(got, want) {
			t.Errorf("the page for %q lists %v, want %v", query, got, want)
		}
		listed := decoded[protocol.Games](t, guest.Get("/api/me/games?"+query)).Games
		if !slices.EqualFunc(listed, want, func(game protocol.Game, id string) bool { return game.ID == id }) {
			t.Errorf("the API for %q lists %v, want %v", query, listed, want)
		}
	}
	guest.Get("/games").Want(http.StatusOK, "1 won · 0 drawn · 1 lost", "0 won · 1 drawn · 0 lost", "noindex")
	for _, path := range []string{"/games?result=tied", "/games?game=chess", "/api/me/games?limit=0", "/api/me/games?limit=201", "/games/download?format=sgf"} {
		guest.Get(path).Want(http.StatusBadRequest)
	}
	site.NewGuest(t).Get("/api/me/games").Want(http.StatusUnauthorized)
	site.NewGuest(t).Get("/games").Want(http.StatusOK, "Play a game").Lacks("/g/")

	rows, err := csv.NewReader(strings.NewReader(guest.Get("/games/download").Want(http.StatusOK).Body)).ReadAll()
	if err != nil || len(rows) != 4 {
		t.Fatal(rows, err)
	}
	for i, want := range []string{`tictactoe|'=1+1,"x"|Me||rules|||b2a1c1a3a2c2b1b3c3`, "reversi|あき|Me|0|resignation|||f5d6", "reversi|Me|あき|0|rules|64|0|" + enginetest.ShortestReversi} {
		if got := strings.Join(rows[i+1][1:9], "|"); got != want {
			t.Errorf("row %d is %s, want %s", i+1, got, want)
		}
	}
	file := guest.Get("/games/download?game=reversi&format=pgn").Body
	records := decoded[protocol.Records](t, guest.Send(http.MethodPost, "/api/records", "", strings.NewReader(file))).Records
	if len(records) != 2 || records[0].Names != [2]string{"あき", "Me"} || records[1].Moves != enginetest.ShortestReversi {
		t.Errorf("the PGN read back as %+v", records)
	}
}

func TestPagesAndTheDownloadHoldEveryGameOnce(t *testing.T) {
	t.Parallel()
	const total = 205 // More than the download reads at once.
	site := webtest.Start(t, func(site *webtest.Site) { site.Hub.NoRateLimits = true })
	me := clienttest.Register(t, site.URL, "Me")
	socket := me.Join(me.Open(protocol.NewRoom{Game: "tictactoe", Both: true, Moves: oWins[:8], Side: new(engine.First)}).ID)
	for range total {
		socket.Do(client.Move(oWins[8:], socket.Snapshot.Rev))
		socket.Await(isOver)
		socket.Do(protocol.Request{Type: string(room.Propose), What: "rematch"})
		socket.Await(func(s *protocol.Snapshot) bool { return !isOver(s) })
	}

	guest, paged := browsingAs(t, site, me), []string(nil)
	for next := []string{"/games"}; len(next) > 0; {
		page := guest.Get(next[0]).Want(http.StatusOK)
		paged, next = append(paged, page.Find(`href="/g/(\w+)"`)...), page.Find(`rel="next" href="([^"]+)"`)
	}
	downloaded := guest.Get("/games/download").Find(`/g/(\w+)`)
	if distinct := len(slices.Compact(slices.Sorted(slices.Values(paged)))); distinct != total || !slices.Equal(paged, downloaded) {
		t.Errorf("the pages list %d games, %d of them distinct, and the download %d", len(paged), distinct, len(downloaded))
	}
	if first := decoded[protocol.Games](t, guest.Get("/api/me/games?limit=200")); len(first.Games) != 200 || first.Next != paged[199] {
		t.Errorf("the API's first page has %d games, then %q", len(first.Games), first.Next)
	}
}

func TestNoPartOfAnOpponentsNameIsAFormulaInTheDownload(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	me, guest := clienttest.Register(t, site.URL, "Me"), site.NewGuest(t)
	resignAs(me.Invite(clienttest.Register(t, site.URL, "x;=1+1"), ticTacToe), 1)
	guest.Header.Set("Authorization", "Bearer "+me.Token)
	guest.Get("/games/download").Want(http.StatusOK, "x;'=1+1")
}

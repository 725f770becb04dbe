package web_test

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/web/webtest"
)

// withHistory is two players with a finished game, a second one under way, and a line of chat each.
func withHistory(t *testing.T, site *webtest.Site) *clienttest.Table {
	t.Helper()
	table := clienttest.Seat(t, site.URL, ticTacToe)
	table.Play("b2a1c1b1a3")
	table.Sockets[0].Do(client.About(room.Propose, room.Rematch))
	table.Sockets[1].Do(client.About(room.Propose, room.Rematch))
	table.Await(func(s *protocol.Snapshot) bool { return s.Moves == "" })
	table.Play("a1b2")
	say(table.Sockets[0], "my own words")
	say(table.Sockets[1], "their words")
	return table
}

func TestAPlayerDownloadsTheirOwnDataAndNoSecret(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := withHistory(t, site)
	var data struct {
		Profile []protocol.Player
		Chat    []protocol.Chat
		Rooms   []protocol.Listing
		Games   []protocol.PersonalGame
	}
	me := table.Players[0]
	succeed(t, me.Do(t.Context(), http.MethodGet, "/api/me/data", nil, &data))
	if data.Profile[0].Name != "First" || len(data.Chat) != 1 || data.Chat[0].Text != "my own words" ||
		data.Rooms[0].Snapshot.Moves != "a1b2" || len(data.Games) != 1 || data.Games[0].Moves != "b2a1c1b1a3" {
		t.Errorf("got %+v", data)
	}
	if body := ask(t, http.MethodGet, site.URL+"/api/me/data", "", bearer(me)...).body; strings.Contains(body, me.Token) || strings.Contains(body, "hash") {
		t.Errorf("the download holds a secret: %s", body)
	}
	for method, path := range map[string]string{http.MethodGet: "/api/me/data", http.MethodDelete: "/api/me"} {
		expectCode(t, clienttest.Anonymous(t, site.URL).Do(t.Context(), method, path, nil, nil), "unauthorized")
	}
}

func TestDeletingYourDataLeavesYourOpponentTheGamesWithoutYourName(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Alone)
	table := withHistory(t, site)
	leaver, stayer := table.Players[0], table.Players[1]
	const name = "Quite Unusual"
	succeed(t, leaver.Do(t.Context(), http.MethodPut, "/api/me", protocol.NewPlayer{Name: name}, nil))
	leaver.Open(protocol.NewRoom{Game: "reversi", Public: true})

	succeed(t, leaver.Do(t.Context(), http.MethodDelete, "/api/me", nil, nil))
	if code := table.Sockets[0].CloseCode(); code != protocol.CloseTurnedOut {
		t.Errorf("their socket closed with %d", code)
	}
	over := table.Sockets[1].Await(func(s *protocol.Snapshot) bool { return s.Players[1].Name == "" })
	if over.Result.Reason != room.ByResignation || *over.Result.Winner != 0 || len(site.Web.Hub.Lobby().Open) > 0 {
		t.Errorf("the game ended %+v, and the lobby is %+v", over.Result, site.Web.Hub.Lobby())
	}
	for range 2 {
		_, err := leaver.Me(t.Context())
		expectCode(t, err, "unauthorized")
		expectChat(t, stayer.Join(table.ID), "Second: their words")
		site.NewGuest(t).Get("/r/"+table.ID).Want(http.StatusOK, "Deleted player").Lacks(name)
		if games, err := site.Web.Hub.FinishedGames(t.Context(), hub.Filter{Player: stayer.ID}, "", 9); len(games) != 2 {
			t.Errorf("the opponent has %+v, %v", games, err)
		}
		site.Restart()
	}
	file, err := os.ReadFile(filepath.Join(site.Folder, store.FileName))
	succeed(t, err)
	if file = bytes.ToLower(file); bytes.Contains(file, []byte("unusual")) || bytes.Contains(file, []byte("my own words")) {
		t.Error("the database file still holds their name or chat")
	}
}

func TestTheCookieOfSomeoneWhoDeletedTheirDataIsAStrangers(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	guest := site.NewGuest(t)
	cookie, _, _ := strings.Cut(guest.Get("/").Header.Get("Set-Cookie"), ";")
	guest.Post("/name", "name", "Hanako")
	guest.Post("/data/delete").Want(http.StatusBadRequest, "Nothing was deleted")
	guest.Get("/data").Want(http.StatusOK, "Hanako")
	guest.Post("/data/delete", "confirm", "on").Want(http.StatusOK, "has been deleted")
	guest.Get("/data").Lacks("Hanako")
	if got := ask(t, http.MethodGet, site.URL+"/api/me", "", "Cookie", cookie); got.status != http.StatusUnauthorized {
		t.Errorf("the old cookie gets %s", got.body)
	}
}

package web_test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/static"
	"github.com/banmen/banmen/web/webtest"
)

const passphrase = "ひらけ Goma"

func TestAPrivateServerShowsNothingWithoutItsPassphrase(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "tictactoe", Public: true})
	player, watch := table.Players[0], path.Base(table.WatchURL)
	succeed(t, site.Web.Hub.SetPassphrase(passphrase))
	if code := table.Sockets[0].CloseCode(); code != protocol.CloseTurnedOut {
		t.Errorf("an open socket closed with %d", code)
	}
	site.Restart()

	for _, route := range []string{
		"GET /", "GET /r/" + table.ID, "GET /w/" + watch + "/embed", "GET /api/rooms/" + table.ID, "GET /api/lobby",
		"GET /api/openapi.json", "POST /api/players", "POST /rooms", "GET /enter", "GET /static/../api/lobby", "GET /static%2F../api/lobby",
	} {
		method, address, _ := strings.Cut(route, " ")
		if got := ask(t, method, site.URL+address, "", bearer(player)...); got.status != http.StatusUnauthorized || strings.Contains(got.body, "First") {
			t.Errorf("%s gave %d", route, got.status)
		}
	}
	for _, open := range []string{"/healthz", static.Path("css/base.css")} {
		site.NewGuest(t).Get(open).Want(http.StatusOK)
	}
	for _, player.Passphrase = range []string{"", "ひらけ"} {
		for _, place := range []client.Place{client.Room(table.ID), client.Watch(watch), client.Lobby} {
			_, err := player.Dial(t.Context(), place)
			expectCode(t, err, "passphrase")
		}
	}

	// The second is as a Japanese keyboard types it.
	table.Players[0].Passphrase, table.Players[1].Passphrase = passphrase, "ひらけ　Ｇｏｍａ　"
	table.Rejoin()
	succeed(t, site.Web.Hub.SetPassphrase(passphrase)) // The same one turns nobody out.
	table.Play("b2a1")
}

func TestTheGateLeadsOnToThePageThatWasAskedForAndNowhereElse(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Alone)
	invite := "/r/" + clienttest.Register(t, site.URL, "Host").Open(ticTacToe).ID + "?lang=en"
	succeed(t, site.Web.Hub.SetPassphrase(passphrase))
	guest := site.NewGuest(t)
	next := guest.Get(invite).Want(http.StatusUnauthorized, "Private server").Find(`name="next" value="(.*?)"`)[0]
	guest.Post("/enter", "next", next, "passphrase", "wrong").Want(http.StatusUnauthorized, "not the passphrase", invite)
	if page := guest.Post("/enter", "next", next, "passphrase", passphrase).Want(http.StatusOK, "Host"); page.Path != invite {
		t.Errorf("it led to %s", page.Path)
	}
	for _, elsewhere := range []string{"https://example.invalid", "//example.invalid", "///example.invalid", `/\example.invalid`, "%2F%2Fexample.invalid"} {
		got := ask(t, http.MethodPost, site.URL+"/enter", "passphrase="+passphrase+"&next="+elsewhere, "Content-Type", "application/x-www-form-urlencoded")
		if to := got.header.Get("Location") + "."; to[0] != '/' || strings.ContainsAny(to[1:2], `/\`) {
			t.Errorf("%s led to %s", elsewhere, to)
		}
	}

	succeed(t, site.Web.Hub.SetPassphrase("another one"))
	guest.Get(invite).Want(http.StatusUnauthorized)
	succeed(t, site.Web.Hub.RemovePassphrase())
	site.NewGuest(t).Get(invite).Want(http.StatusOK)
}

func TestGuessingThePassphraseIsCutOff(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Alone)
	succeed(t, site.Web.Hub.SetPassphrase(passphrase))
	inside := site.NewGuest(t)
	inside.Post("/enter", "passphrase", passphrase).Want(http.StatusOK)
	expectCutOff(t, 250, func(int) answer {
		return ask(t, http.MethodGet, site.URL+"/api/lobby", "", protocol.PassphraseHeader, "a guess")
	})
	inside.Get("/").Want(http.StatusOK)
}

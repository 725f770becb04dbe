package web_test

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/webtest"
)

const shownCode = `id="recovery-code"[^>]* value="([^"]+)"`

func TestANameIsClaimedSignedInToAndRecoveredByForms(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	laptop, phone := site.NewGuest(t), site.NewGuest(t)
	phone.Header.Set("User-Agent", "Mozilla/5.0 (Android 14; Mobile; rv:130.0) Gecko/130.0 Firefox/130.0")
	laptop.Post("/account/claim", "name", "<b>Aki", "password", "secret").Want(http.StatusBadRequest, "8 to 200", `value="<b>Aki"`).Lacks("secret", "<b>Aki")
	code := laptop.Post("/account/claim?next=/games", "name", "<b>Aki", "password", clienttest.Password).Want(http.StatusOK, `href="/games"`).Find(shownCode)[0]

	phone.Post("/rooms", "game", "reversi")
	phone.Post("/sign-in", "name", "Aki", "password", strings.Repeat("x", 20_000)).Want(http.StatusRequestEntityTooLarge)
	phone.Post("/sign-in", "name", "<b>aki", "password", anotherPassword).Want(http.StatusUnauthorized, "not the password", "leaves them behind")
	if page := phone.Post("/sign-in?next=//elsewhere.example", "name", "<b>aki", "password", clienttest.Password); page.Path != "/" {
		t.Errorf("went on to %s", page.Path)
	}
	other := laptop.Get("/account").Want(http.StatusOK, "Firefox · Android").Lacks("<b>Aki", code).Find(`name="id" value="(\w+)"`)[0]
	laptop.Post("/account/sign-ins", "id", other).Want(http.StatusOK).Lacks("Firefox")
	phone.Get("/account").Want(http.StatusOK, "Claim your name")

	phone.Post("/recover", "name", "<b>Aki", "code", "0000", "password", anotherPassword).Want(http.StatusUnauthorized, "not the recovery code")
	phone.Post("/recover", "name", "<b>Aki", "code", code, "password", anotherPassword).Want(http.StatusOK, "Keep your recovery code").Lacks(code)
	phone.Post("/account/password", "current", clienttest.Password, "password", clienttest.Password).Want(http.StatusUnauthorized)
	phone.Post("/data/delete", "confirm", "on").Want(http.StatusUnauthorized)
	laptop.Post("/account/password", "current", anotherPassword, "password", clienttest.Password).Want(http.StatusForbidden, "Claim a name first")
}

func TestTheHostsLinkLeadsToANewPasswordEvenOnADeviceThatIsSignedIn(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	aki := site.NewGuest(t)
	aki.Post("/account/claim", "name", "Aki", "password", clienttest.Password)
	secret, err := site.Web.Hub.BeginRecovery(aki.Get("/account").Find(`href="/players/(\w+)"`)[0])
	if err != nil {
		t.Fatal(err)
	}
	aki.Get("/devices/"+secret).Want(http.StatusOK, `id="confirm"`)
	aki.Post("/devices/"+secret).Want(http.StatusOK, "Choose a new password now").Lacks(`name="current"`)
	aki.Post("/account/password", "password", anotherPassword).Want(http.StatusOK, "Keep your recovery code")
	signIn(t, site, "", "Aki", anotherPassword)
}

func TestAProfileShowsPublicGamesAndNothingOfUnlistedOnes(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	unlisted, public := ratedTable(t, site, ratedRoom), ratedRoom
	hidden := unlisted.Play(firstWins).Replay
	public.Public = true
	aki := unlisted.Players[0]
	shown := aki.Invite(clienttest.Claimed(t, site.URL, "Jun"), public).Play(firstWins).Replay
	stranger, secrets := site.NewGuest(t), []string{hidden, unlisted.ID, unlisted.Players[1].ID, "Ren", "1662"}
	stranger.Get("/players/"+aki.ID).Want(http.StatusOK, "/g/"+shown, "Jun", "Rated games: 2").Lacks(secrets...)
	stranger.Get("/api/players/" + aki.ID).Want(http.StatusOK).Lacks(secrets...)
	stranger.Get("/leaderboard?game=tictactoe").Want(http.StatusOK, "/players/"+aki.ID, "1338?")
	stranger.Get("/leaderboard?game=chess").Want(http.StatusBadRequest)
	stranger.Get("/players/nobody").Want(http.StatusNotFound)
}

func TestTheHomeFormChoosesAStartAndARatedGame(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, fullyEquipped)
	aki := site.NewGuest(t)
	made := func(form ...string) protocol.Snapshot {
		return clienttest.Anonymous(t, site.URL).Look(path.Base(aki.Post("/rooms", form...).Want(http.StatusOK).Path))
	}
	if s := made("game", "reversi", "with", "friend", "start-reversi", "handicap=3"); s.Variant != "reversi-handicap-3" || s.Players[0] != nil {
		t.Errorf("a handicap for a friend made %+v", s)
	}
	if s := made("game", "reversi", "with", "computer", "level-reversi", "1", "start-reversi", "handicap=1", "rated", "on"); s.Players[1].Computer != 1 || s.Rated {
		t.Errorf("a handicap from the computer made %+v", s)
	}
	if s := made("game", "tictactoe", "start-reversi", "opening=8"); s.Opening != 0 {
		t.Errorf("another game's start made %+v", s)
	}
	aki.Post("/account/claim", "name", "Aki", "password", clienttest.Password)
	if s := made("game", "reversi", "with", "friend", "start-reversi", "opening=8", "rated", "on"); s.Opening != 8 || !s.Rated {
		t.Errorf("a rated opening made %+v", s)
	}
}

package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/webtest"
)

// TestAStrangerIsRefusedOrShownNoSecret asks as someone with no token, and as another player. An event's own changes
// are in TestOnlyAnOrganiserRunsTheEvent.
func TestAStrangerIsRefusedOrShownNoSecret(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, fullyEquipped)
	n := clienttest.Organise(t, site.URL, clubNight("reversi"), 2)
	round := n.StartRound()
	game, table := round.Pairings[0], n.Table(round, 1)
	owner := table.Players[0]
	owner.Claim("Owner")
	table.Play("f5d6")
	resignAs(table, 1)
	waiting, replay := owner.Open(ticTacToe), owner.Look(game.Room).Replay
	var own protocol.SignIns
	if err := owner.Do(t.Context(), "GET", "/api/me/sign-ins", nil, &own); err != nil {
		t.Fatal(err)
	}
	secrets := []string{game.Room, waiting.ID, owner.Token, own.SignIns[0].ID}
	unlisted := []string{n.ID, game.Watch, replay}

	nobody, other := site.NewGuest(t), site.NewGuest(t)
	nobody.Client.Jar = nil
	other.Header.Set("Authorization", "Bearer "+clienttest.Register(t, site.URL, "Other").Token)
	event := "/e/" + n.ID
	for _, r := range []struct {
		request       string
		nobody, other int
		alsoHidden    []string
	}{
		{"GET /api/me", 401, 200, unlisted},
		{"GET /api/me/rooms", 401, 200, unlisted},
		{"GET /api/me/events", 401, 200, unlisted},
		{"GET /api/me/games?opponent=" + owner.ID, 401, 200, unlisted},
		{"GET /api/me/data", 401, 200, unlisted},
		{"GET /api/me/sign-ins", 401, 200, unlisted},
		{"DELETE /api/me/sign-ins/" + own.SignIns[0].ID, 401, 404, nil},
		{"PUT /api/me/password", 401, 403, nil},
		{"POST /api/rooms/" + waiting.ID + "/invite", 401, 403, nil},
		{"POST /api/rooms/" + game.Watch + "/code", 404, 404, nil},
		{"GET /api/rooms/" + game.Watch, 404, 404, nil},
		{"GET /r/" + game.Watch + "/options", 404, 404, nil},
		{"GET /w/" + game.Watch, 200, 200, []string{n.ID}},
		{"GET /w/" + game.Watch + "/embed", 200, 200, []string{n.ID}},
		{"GET /g/" + replay, 200, 200, []string{n.ID, game.Watch}},
		{"GET /api/games/" + replay, 200, 200, []string{n.ID, game.Watch}},
		{"GET /", 200, 200, unlisted},
		{"GET /api/lobby", 200, 200, unlisted},
		{"GET /events", 200, 200, unlisted},
		{"GET /games/download?opponent=" + owner.ID, 200, 200, unlisted},
		{"GET /leaderboard", 200, 200, unlisted},
		{"GET /players/" + owner.ID, 200, 200, unlisted},
		{"GET /api/players/" + owner.ID, 200, 200, unlisted},
		{"GET /api/players/" + game.Players[1], 404, 404, unlisted},
		{"POST /devices/" + owner.ID, 404, 404, nil},
		{"GET /api/events/" + n.ID, 200, 200, nil},
		{"GET " + event, 200, 200, nil},
		{"GET " + event + "/screen", 200, 200, nil},
		{"GET " + event + "/pairings", 200, 200, nil},
		{"GET " + event + "/crosstable", 200, 200, nil},
		{"GET " + event + "/players/" + owner.ID, 200, 200, nil},
		{"GET " + event + "/standings.csv", 200, 200, nil},
		{"GET " + event + "/games/sgf", 200, 200, nil},
		{"GET " + event + "/desk", 403, 403, nil},
		{"GET " + event + "/desk/entries/" + owner.ID, 403, 403, nil},
		{"GET " + event + "/desk/rounds/1/boards/1", 403, 403, nil},
		// The host's orders are not on this port.
		{"PUT /players/" + owner.ID + "/ban", 404, 404, nil},
		{"POST /players/" + owner.ID + "/handover", 404, 404, nil},
		{"DELETE /api/me", 401, 204, nil},
	} {
		method, path, _ := strings.Cut(r.request, " ")
		for stranger, status := range map[*webtest.Guest]int{nobody: r.nobody, other: r.other} {
			stranger.Send(method, path, "", nil).Want(status).Lacks(secrets...).Lacks(r.alsoHidden...)
		}
	}
	if owner.Look(waiting.ID).Players[0].Name != "Owner" {
		t.Error("a stranger changed the owner's room")
	}
	nobody.Get("/players/"+owner.ID).Want(http.StatusOK, "Owner")
}

package web_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web"
	"github.com/banmen/banmen/web/webtest"
)

func TestABadRequestIsRefusedWithItsCause(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	player := clienttest.Register(t, site.URL, "Player")
	for _, c := range []struct {
		request, body string
		status        int
		cause         string
	}{
		{"POST /api/players", `{"name": " \u3164 "}`, 400, "1 to 40 characters"},
		{"POST /api/players", `{"name": "` + strings.Repeat("名", 41) + `"}`, 400, "1 to 40 characters"},
		{"POST /api/players", `{"name": "a\u001b[2J"}`, 400, "control characters"},
		{"POST /api/players", "{\"name\": \"\x82\xa0\x82\xab\"}", 400, "UTF-8"},
		{"POST /api/players", `{"name": 5}`, 400, "“name”"},
		{"POST /api/players", `{"name": "a"} {}`, 400, "one JSON object"},
		{"POST /api/players", `{"name": "` + strings.Repeat("a", 1<<20) + `"}`, 413, "16 KiB"},
		{"POST /api/rooms", `{"game": "chess"}`, 400, "reversi, tictactoe"},
		{"POST /api/rooms", `{"game": "reversi", "side": 2}`, 400, "0 or 1"},
		{"POST /api/rooms", `{"game": "reversi", "clock": {"initial": 0, "increment": 5}}`, 400, "1 second"},
		{"POST /api/rooms", `{"game": "reversi", "clock": {"initial": 1.5}}`, 400, "clock.initial"},
		{"POST /api/rooms", `{"game": "reversi", "both": true, "seated": false}`, 400, "only one"},
		{"POST /api/rooms", `{"game": "reversi", "moves": "f5d6d6"}`, 400, "Move 3"},
		{"POST /api/rooms", `{"game": "tictactoe", "moves": "` + oWins + `"}`, 400, "is over"},
		{"GET /api/positions?game=reversi&moves=" + strings.Repeat("f5", 2000), "", 413, "2000"},
		{"GET /api/rooms/nowhere", "", 404, "no such room"},
		{"GET /api/nothing", "", 404, "nothing at this address"},
		{"GET /r/nowhere/ws", "", 400, "WebSocket"},
	} {
		method, path, _ := strings.Cut(c.request, " ")
		got := ask(t, method, site.URL+path, c.body, bearer(player)...)
		if got.status != c.status || got.field("code") == "" || !strings.Contains(got.field("message"), c.cause) {
			t.Errorf("%.60s %.60s: %d %s", c.request, c.body, got.status, got.body)
		}
	}
}

func TestABodyMayBeginWithABOM(t *testing.T) {
	t.Parallel()
	if got := ask(t, http.MethodPost, webtest.Start(t).URL+"/api/players", "\ufeff"+`{"name": "あき"}`); got.status != http.StatusCreated {
		t.Errorf("%d %s", got.status, got.body)
	}
}

func TestWhoSitsDownInANewRoom(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	maker := clienttest.Register(t, site.URL, "Maker")

	sides := map[bool]bool{}
	for range 40 {
		id := ask(t, http.MethodPost, site.URL+"/api/rooms", `{"game": "tictactoe"}`, bearer(maker)...).field("id")
		sides[maker.Look(id).Players[0] == nil] = true
	}
	if len(sides) != 2 {
		t.Error("the side is not random")
	}
	if others := maker.Join(maker.Open(protocol.NewRoom{Game: "reversi", Seated: new(false)}).ID); others.Seat.Side != nil ||
		others.Snapshot.Players != [2]*protocol.Occupant{} {
		t.Errorf("a room for others has %+v", others.Snapshot.Players)
	}

	tablet := maker.Join(maker.Open(protocol.NewRoom{Game: "tictactoe", Both: true}).ID)
	tablet.Do(client.Move("b2", 0))
	tablet.Do(client.Move("a1", 1))
	tablet.Do(protocol.Request{Type: "undo", Rev: new(2)})
	if now := tablet.Await(atRev(3)); !tablet.Seat.Both || now.Moves != "b2" || !now.CanRedo || now.Spectators != 0 {
		t.Errorf("on one device: %+v in seat %+v", now, tablet.Seat)
	}
}

func TestNoMessageFromSomeoneWithoutASeatChangesTheGame(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, ticTacToe)
	table.Play("b2")
	table.Sockets[0].Do(client.About(room.Propose, room.Takeback))
	before := table.Await(hasOffer)

	messages := []protocol.Request{client.Move("a1", 1), {Type: "undo", Rev: new(1)}, {Type: "redo", Rev: new(1)}}
	for _, action := range []room.Action{room.Resign, room.Abort, room.Claim, room.Propose, room.Accept, room.Decline, room.Withdraw} {
		messages = append(messages, client.About(action, room.Takeback))
	}
	for _, outsider := range []*clienttest.Player{clienttest.Anonymous(t, site.URL), clienttest.Register(t, site.URL, "Spectator")} {
		socket := outsider.Join(table.ID)
		for _, message := range messages {
			socket.Refused(message, "not_a_player")
		}
	}
	// What only the hub may do is no message at all, even from a player.
	for _, action := range []room.Action{room.Flag, room.Reinvite} {
		table.Sockets[0].Refused(client.Act(action), "bad_message")
	}
	table.Sockets[0].Refused(client.About(room.Accept, room.Takeback), "no_offer")
	table.Sockets[1].Refused(client.About(room.Withdraw, room.Takeback), "no_offer")
	table.Sockets[1].Refused(client.Act(room.Claim), "not_allowed")

	if after := table.Players[0].Look(table.ID); after.Rev != before.Rev || *after.Offer != *before.Offer || after.Status != room.Playing {
		t.Errorf("the room became %+v", after)
	}
}

func TestWhileTheStoreFailsMovesAreRefusedAndNotShown(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, ticTacToe)
	site.InjectFault(func(func() error) error { return errors.New("disk error") })
	table.Sockets[0].Refused(client.Move("b2", 0), "unavailable")
	if got := ask(t, http.MethodPost, site.URL+"/api/players", `{"name": "Late"}`); got.status != 503 || strings.Contains(got.body, "disk") {
		t.Errorf("a new player got %d %s", got.status, got.body)
	}
	if now := table.Players[1].Look(table.ID); now.Moves != "" {
		t.Errorf("the room shows %s", now.Moves)
	}
	site.InjectFault(nil)
	table.Play(oWins)
}

func TestAStraySlashChangesNothingUnderAPrefix(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, func(s *webtest.Site) { s.Web.PublicURL, _ = web.ParsePublicURL("https://club.example/banmen") })
	id := clienttest.Register(t, site.URL, "Host").Open(reversi).ID
	for path, want := range map[string]int{
		"/banmen": 200, "/banmen/r/" + id + "/": 200, "//banmen//api/rooms/" + id: 200, "/banmen/api/": 404, "/banmen/static/": 404, "/banmenx": 404,
	} {
		if got := ask(t, http.MethodGet, site.URL+path, ""); got.status != want {
			t.Errorf("%s: %d", path, got.status)
		}
	}
}

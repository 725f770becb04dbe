package web_test

import (
	"encoding/json"
	"errors"
	"net/http"
	"path"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

var seekReversi = protocol.Request{Type: protocol.TypeSeek, Game: "reversi"}

func seek(player *clienttest.Player, request protocol.Request) *clienttest.Viewer {
	lobby := player.Connect(client.Lobby)
	lobby.Do(request)
	lobby.Next[*protocol.Seeking]()
	return lobby
}

func awaitLobby(viewer *clienttest.Viewer, wanted func(*protocol.Lobby) bool) {
	for {
		if wanted(viewer.Next[*protocol.Lobby]()) {
			return
		}
	}
}

func expectCode(t *testing.T, err error, code string) {
	t.Helper()
	if refused, ok := errors.AsType[*protocol.Error](err); !ok || refused.Code != code {
		t.Errorf("got %v, want a refusal with %s", err, code)
	}
}

func TestQuickPlayPassesOverEveryoneWhoDoesNotSuit(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	register := func(name string) *clienttest.Player { return clienttest.Register(t, site.URL, name) }
	timed := seekReversi
	timed.Clock = &room.TimeControl{Initial: 300}
	seek(register("Other game"), protocol.Request{Type: protocol.TypeSeek, Game: "tictactoe"})
	seek(register("Other clock"), timed)
	seek(clienttest.RegisterAs(t, site.URL, protocol.NewPlayer{Name: "Bot", Bot: true}), seekReversi)
	cancelled := seek(register("Cancelled"), seekReversi)
	cancelled.Do(protocol.Request{Type: protocol.TypeCancel})
	cancelled.Sync()

	waiter := register("Waiter")
	firstTab, secondTab := seek(waiter, seekReversi), seek(waiter, seekReversi)
	if firstTab.Next[*protocol.Seeking]().Waiting {
		t.Error("the first tab was not told that its seek had moved")
	}
	id := seek(register("Comer"), seekReversi).Next[*protocol.Paired]().Room
	if other := secondTab.Next[*protocol.Paired]().Room; other != id {
		t.Fatalf("sent to %s and %s", id, other)
	}
	game := waiter.Look(id)
	if names := game.Players[0].Name + game.Players[1].Name; game.Status != room.Playing || names != "WaiterComer" && names != "ComerWaiter" {
		t.Errorf("paired %s, %s", names, game.Status)
	}
}

func TestOfManyWhoSeekAtOnceEachIsPairedOnce(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	lobbies := map[*clienttest.Player]*clienttest.Viewer{}
	for range 20 {
		player := clienttest.Register(t, site.URL, "Seeker")
		lobbies[player] = player.Connect(client.Lobby)
	}
	for _, lobby := range lobbies {
		lobby.Do(seekReversi)
	}
	for _, lobby := range lobbies {
		lobby.Next[*protocol.Paired]()
	}
	for player := range lobbies {
		if rooms, err := player.MyRooms(t.Context()); err != nil || len(rooms) != 1 {
			t.Errorf("%d rooms: %v", len(rooms), err)
		}
	}
}

func TestABotPlaysThoseWhoAllowItOrChallengeIt(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	bot, person := clienttest.RegisterAs(t, site.URL, protocol.NewPlayer{Name: "Bot", Bot: true}), clienttest.Register(t, site.URL, "Person")
	challenge := protocol.NewRoom{Game: "reversi", Opponent: bot.ID}
	_, err := person.CreateRoom(t.Context(), challenge)
	expectCode(t, err, "not_found")

	host := protocol.Request{Type: protocol.TypeHost, Game: "reversi"}
	waiting, watching := seek(bot, seekReversi), person.Connect(client.Lobby)
	watching.Refused(host, "not_allowed")
	waiting.Do(host)
	awaitLobby(watching, func(l *protocol.Lobby) bool { return len(l.Bots) == 1 && l.Bots[0].Player.ID == bot.ID })
	id := person.Open(challenge).ID
	if told := waiting.Next[*protocol.Paired]().Room; told != id || !person.Look(id).Players[1].Bot {
		t.Errorf("the bot was sent to %s, not %s", told, id)
	}

	willing := seekReversi
	willing.Bots = true
	if seek(person, willing).Next[*protocol.Paired]().Room != waiting.Next[*protocol.Paired]().Room {
		t.Error("quick play sent them to different rooms")
	}
}

func TestTheLobbyFollowsPublicRoomsOnly(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	clienttest.Seat(t, site.URL, ticTacToe)
	open := clienttest.Register(t, site.URL, "Host").Open(protocol.NewRoom{Game: "reversi", Public: true})
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "tictactoe", Public: true})
	site.Restart()
	table.Rejoin()

	viewer := clienttest.Anonymous(t, site.URL).Connect(client.Lobby)
	if l := viewer.Next[*protocol.Lobby](); len(l.Open) != 1 || l.Open[0].Room != open.ID || len(l.Live) != 1 || l.Live[0].Room != table.ID {
		t.Fatalf("the lobby has %+v", l)
	}
	table.Play("b2")
	awaitLobby(viewer, func(l *protocol.Lobby) bool { return l.Live[0].Snapshot.Moves == "b2" })
	table.Play(oWins[2:])
	awaitLobby(viewer, func(l *protocol.Lobby) bool { return len(l.Live) == 0 })
}

func TestMyRoomsPutsThoseWaitingOnMeFirst(t *testing.T) {
	t.Parallel()
	table := clienttest.Seat(t, webtest.Start(t).URL, ticTacToe)
	later := table.Players[0].Open(reversi)
	if rooms, err := table.Players[0].MyRooms(t.Context()); err != nil || len(rooms) != 2 || rooms[0].Room != table.ID || rooms[1].Room != later.ID {
		t.Errorf("got %+v, %v", rooms, err)
	}
}

func roomCode(t *testing.T, player *clienttest.Player, id string) string {
	t.Helper()
	var reply protocol.RoomCode
	if err := player.Do(t.Context(), http.MethodPost, "/api/rooms/"+id+"/code", nil, &reply); err != nil {
		t.Fatal(err)
	}
	return reply.Code
}

func TestACodeWorksHoweverItIsTypedUntilTooManyGuessesFail(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	host := clienttest.Register(t, site.URL, "Host")
	id := host.Open(reversi).ID
	code := roomCode(t, host, id)
	site.Restart()
	if again := roomCode(t, host, id); again != code {
		t.Errorf("the code changed from %s to %s", code, again)
	}
	guesser := hub.Visitor{Address: "guesser"}
	for _, typed := range []string{code, strings.ToLower(code), width.Widen.String(code[:3] + " " + code[3:]), " " + code[:3] + "-" + code[3:]} {
		if found, _, err := site.Web.Hub.InviteFor(guesser, typed); found != id {
			t.Errorf("%q: %v", typed, err)
		}
	}
	for range 500 {
		_, _, _ = site.Web.Hub.InviteFor(guesser, "000000")
	}
	if _, _, err := site.Web.Hub.InviteFor(guesser, code); err == nil {
		t.Error("guessing can go on for ever")
	}
}

func TestANewInviteSendsTheGuestAwayAndKeepsTheWatchLink(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, ticTacToe)
	host, guest := table.Players[0], table.Players[1]
	code := roomCode(t, host, table.ID)
	stream := host.Connect(client.Watch(path.Base(table.WatchURL)))

	var fresh protocol.RoomLinks
	expectCode(t, guest.Do(t.Context(), http.MethodPost, "/api/rooms/"+table.ID+"/invite", nil, nil), "not_allowed")
	if err := host.Do(t.Context(), http.MethodPost, "/api/rooms/"+table.ID+"/invite", nil, &fresh); err != nil || fresh.WatchURL != table.WatchURL {
		t.Fatalf("got %+v, %v", fresh, err)
	}
	if closed := table.Sockets[1].CloseCode(); closed != protocol.CloseGone {
		t.Errorf("the guest's socket closed with %d", closed)
	}
	shown, _ := json.Marshal(stream.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Waiting }))
	if strings.Contains(string(shown), fresh.ID) || stream.Seat.Side != nil {
		t.Errorf("the watch link gave %s and the seat %+v", shown, stream.Seat)
	}
	stream.Refused(client.Act(room.Sit), "not_allowed")

	site.Restart()
	_, err := guest.Room(t.Context(), table.ID)
	expectCode(t, err, "not_found")
	_, err = guest.Room(t.Context(), path.Base(table.WatchURL))
	expectCode(t, err, "not_found")
	if _, _, err := site.Web.Hub.InviteFor(hub.Visitor{}, code); !errors.Is(err, hub.ErrNoCode) || host.Look(fresh.ID).Status != room.Waiting {
		t.Errorf("the old code: %v", err)
	}
}

func TestTheLobbyFollowsARenamingAndABanInARoomThatNobodyIsIn(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	maker, viewer := clienttest.Register(t, site.URL, "Before"), clienttest.Anonymous(t, site.URL).Connect(client.Lobby)
	maker.Open(protocol.NewRoom{Game: "reversi", Public: true})
	if err := maker.Do(t.Context(), "PUT", "/api/me", protocol.NewPlayer{Name: "After"}, nil); err != nil {
		t.Fatal(err)
	}
	awaitLobby(viewer, func(l *protocol.Lobby) bool { return len(l.Open) == 1 && l.Open[0].Snapshot.Players[0].Name == "After" })
	for listed, order := range []func(string) error{site.Web.Hub.Ban, site.Web.Hub.Unban} {
		if err := order(maker.ID); err != nil {
			t.Fatal(err)
		}
		awaitLobby(viewer, func(l *protocol.Lobby) bool { return len(l.Open) == listed })
	}
}

package web_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

// fields is a request's body as a script would write it.
type fields = map[string]any

func clubNight(game string) protocol.NewEvent {
	return protocol.NewEvent{Name: "Club night", Game: game, Rounds: new(3)}
}

func hasEnded(s *protocol.Snapshot) bool { return s.Status == room.Over }

func resignAs(table *clienttest.Table, side int) {
	table.Sockets[side].Do(client.Act(room.Resign))
	table.Await(hasEnded)
}

func pointsIn(e protocol.Event) map[string]float64 {
	points := map[string]float64{}
	for _, line := range e.Standings {
		points[line.Player] = line.Points
	}
	return points
}

func TestTheEventRoutesAnswerAsThePublicInterfaceSays(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	call := func(token, method, path, body string, status int) (reply fields) {
		t.Helper()
		script := site.NewGuest(t)
		script.Header.Set("Authorization", "Bearer "+token)
		page := script.Send(method, path, "application/json", strings.NewReader(body)).Want(status)
		if err := json.Unmarshal([]byte(page.Body), &reply); err != nil {
			t.Fatal(err)
		}
		return reply
	}
	host, first, second := clienttest.Register(t, site.URL, "Host"), clienttest.Register(t, site.URL, "A"), clienttest.Register(t, site.URL, "B")
	made := call(host.Token, "POST", "/api/events", `{"name": "Night", "game": "othello", "system": "round-robin", "rounds": 0}`, 201)
	path := "/api/events/" + made["id"].(string)
	call(host.Token, "POST", path+"/rounds", `{}`, 409)
	for _, player := range []*clienttest.Player{first, second, first} {
		call(player.Token, "POST", path+"/entries", `{}`, 201)
	}
	call(first.Token, "POST", path+"/rounds", `{}`, 403)
	round := call(host.Token, "POST", path+"/rounds", `{}`, 201)
	call(host.Token, "POST", path+"/rounds", `{}`, 409)
	game := round["pairings"].([]any)[0].(fields)
	if bye, present := round["bye"]; !present || bye != nil || len(round["pairings"].([]any)) != 1 {
		t.Fatalf("the round is %v", round)
	}
	socket := first.Join(game["room"].(string))
	if game["players"].([]any)[*socket.Seat.Side] != first.ID || socket.Snapshot.Status != room.Playing {
		t.Fatalf("%v seats A at %v in %+v", game, *socket.Seat.Side, socket.Snapshot)
	}
	socket.Do(client.Act(room.Resign))
	socket.Await(hasEnded)
	for i, line := range call(first.Token, "GET", path, "", 200)["standings"].([]any) {
		want := []fields{
			{"player": second.ID, "points": 1.0, "discs": 64.0, "brightwell": 64.0},
			{"player": first.ID, "points": 0.0, "discs": 0.0, "brightwell": 6.0},
		}[i]
		for name, value := range want {
			if line.(fields)[name] != value {
				t.Errorf("line %d has %s %v, not %v", i, name, line.(fields)[name], value)
			}
		}
	}
	call(host.Token, "POST", path+"/rounds", `{}`, 409)
	call(host.Token, "GET", "/api/events/none", "", 404)
	for _, wrong := range []string{
		`"game": "chess"`, `"name": " "`, `"name": "a\nb"`, `"system": "knockout"`, `"rounds": 0`, `"rounds": 31`, `"rounds": "4"`,
		`"clock": {"initial": 0}`, `"chat": "loud"`, `"moves": "a1"`, `"options": {"nonsense": 1}`,
	} {
		call(host.Token, "POST", "/api/events", `{"name": "Night", "game": "reversi", `+wrong+`}`, 400)
	}
}

func TestOnlyAnOrganiserRunsTheEvent(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	n := clienttest.Organise(t, site.URL, clubNight("reversi"), 3)
	entrant, deputy := n.Enter("Entrant"), n.Enter("Deputy")
	n.Do("PATCH", "/entries/"+deputy.ID, fields{"organiser": true, "status": "withdrawn"})
	other := n.Look().Entrants[0].Player
	stranger, nobody := clienttest.Register(t, site.URL, "Stranger"), clienttest.Anonymous(t, site.URL)
	requests := []struct {
		method, path string
		body         fields
	}{
		{"POST", "/rounds", nil},
		{"PATCH", "", fields{"paused": true}},
		{"POST", "/names", fields{"names": "Wood"}},
		{"PATCH", "/entries/" + other, fields{"name": "Renamed"}},
		{"PATCH", "/entries/" + other, fields{"status": "resting"}},
		{"POST", "/swaps", fields{"players": []string{other, entrant.ID}}},
		{"PUT", "/rounds/1/boards/1", fields{"result": "1-0"}},
		{"POST", "/bell", fields{"score": "draws"}},
		{"PATCH", "/entries/" + entrant.ID, fields{"organiser": false}},
		{"PATCH", "/entries/" + entrant.ID, fields{"status": "active", "name": "Mine"}},
		{"PATCH", "/entries/" + entrant.ID, fields{"status": "removed"}},
		{"DELETE", "", nil},
	}
	for _, r := range requests {
		before := n.Look().Version
		n.Expect("unauthorized", nobody, r.method, r.path, r.body)
		n.Expect("forbidden", stranger, r.method, r.path, r.body)
		n.Expect("forbidden", entrant, r.method, r.path, r.body)
		if n.Look().Version != before {
			t.Fatalf("a refused %s %s changed the event", r.method, r.path)
		}
		n.Expect("", deputy, r.method, r.path, r.body)
	}
	n.Expect("not_found", n.Organiser, "GET", "", nil)
}

func TestAnInviteAndTheJoinLinkReachOnlyThoseTheyBelongTo(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	n := clienttest.Organise(t, site.URL, clubNight("reversi"), 4)
	games := n.StartRound().Pairings
	for viewer, want := range map[*clienttest.Player][2]string{clienttest.Anonymous(t, site.URL): {}, n.Players[games[1].Players[0]]: {1: games[1].Room}} {
		var seen protocol.Event
		n.Try(viewer, "GET", "", nil, &seen)
		if got := [2]string{seen.History[0].Pairings[0].Room, seen.History[0].Pairings[1].Room}; got != want {
			t.Errorf("saw the rooms %q, not %q", got, want)
		}
	}
	guest := site.NewGuest(t)
	for _, path := range []string{"/w/" + games[0].Watch, "/r/" + games[0].Room, "/api/rooms/" + games[0].Room} {
		guest.Get(path).Want(http.StatusOK).Lacks(n.ID)
	}
}

func TestRacingRequestsStartOneRound(t *testing.T) {
	t.Parallel()
	n := clienttest.Organise(t, webtest.Start(t).URL, clubNight("tictactoe"), 4)
	codes := make([]string, 8)
	var racing sync.WaitGroup
	for i := range codes {
		racing.Go(func() { codes[i] = n.Try(n.Organiser, "POST", "/rounds", nil, nil) })
	}
	racing.Wait()
	if slices.Sort(codes); codes[0] != "" || codes[1] != "conflict" || codes[7] != "conflict" || n.Look().Round != 1 {
		t.Errorf("the requests gave %q", codes)
	}
}

func TestARoundIsStoredWithAllItsRoomsOrNotAtAll(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	n := clienttest.Organise(t, site.URL, clubNight("tictactoe"), 4)
	expect := func(code string, rounds int) {
		t.Helper()
		n.Expect(code, n.Organiser, "POST", "/rounds", nil)
		site.InjectFault(nil)
		site.Restart()
		for _, player := range n.Players {
			if rooms, err := player.MyRooms(t.Context()); err != nil || len(rooms) != rounds || n.Look().Round != rounds {
				t.Fatalf("a player has %d rooms in round %d: %v", len(rooms), n.Look().Round, err)
			}
		}
	}
	site.InjectFault(func(func() error) error { return errors.New("the disk is full") })
	expect("unavailable", 0)
	site.InjectFault(func(commit func() error) error { return errors.Join(commit(), errors.New("the answer was lost")) })
	expect("", 1)
}

func TestAResultCountsOnceEvenIfTheEventWasNotInMemory(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	n := clienttest.Organise(t, site.URL, clubNight("tictactoe"), 2)
	round := n.StartRound()
	site.Restart()
	n.Table(round, 1).Play("b2a1c1b1a3")
	for range 2 {
		if err := site.Web.Hub.Expire(t.Context(), time.Now().AddDate(1, 0, 0)); err != nil {
			t.Fatal(err)
		}
		e := n.Look()
		if winner := e.Standings[0]; winner.Player != round.Pairings[0].Players[0] || winner.Points != 1 || e.Standings[1].TieBreaks[0].Value != 1 {
			t.Fatalf("the standings are %+v", e.Standings)
		}
		n.Do("PATCH", "", fields{"chat": "off"})
		site.Restart()
	}
}

func TestAnEventsPeopleAndRoomsDoNotExpireButCanBeDeleted(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	n := clienttest.Organise(t, site.URL, clubNight("reversi"), 2)
	round, idle := n.StartRound(), n.Enter("Idle")
	if err := site.Web.Hub.Expire(t.Context(), time.Now().AddDate(1, 0, 0)); err != nil {
		t.Fatal(err)
	}
	n.Expect("", idle, "GET", "", nil)
	players := round.Pairings[0].Players
	table := n.Table(round, 1)
	if err := site.Web.Hub.Forget(t.Context(), players[0]); err != nil {
		t.Fatal(err)
	}
	table.Sockets[1].Await(hasEnded)
	for range 2 {
		e := n.Look()
		if gone := e.Standings[len(e.Standings)-2]; gone.Player != players[0] || gone.Name != "" || gone.Status != event.Withdrawn || pointsIn(e)[players[1]] != 1 {
			t.Fatalf("the standings are %+v", e.Standings)
		}
		site.Restart()
	}
}

func TestTwoHundredPlayersOnOneAddressHoldAnEventUnderDefaultLimits(t *testing.T) {
	t.Parallel()
	if testing.Short() {
		t.Skip("too long under -short")
	}
	site := webtest.Start(t)
	n := clienttest.Organise(t, site.URL, clubNight("tictactoe"), 200)
	phones := map[string]*clienttest.Viewer{}
	for id, player := range n.Players {
		phones[id] = player.Connect(client.Event(n.ID))
	}
	won, met := map[string]float64{}, map[[2]string]bool{}
	for range 3 {
		round := n.StartRound()
		for board, game := range round.Pairings {
			for _, player := range game.Players {
				for sent := ""; sent != game.Room; {
					sent = phones[player].Next[*protocol.Place]().Room
				}
			}
			table := n.Table(round, board+1)
			table.Play("b2a1c1b1a3")
			table.Sockets[0].Close()
			table.Sockets[1].Close()
			if met[game.Players] {
				t.Fatalf("%v meet again", game.Players)
			}
			won[game.Players[0]]++
			won[game.Players[1]] += 0
			met[game.Players], met[[2]string{game.Players[1], game.Players[0]}] = true, true
		}
	}
	if e := n.Look(); !e.Finished || len(won) != 200 || fmt.Sprint(pointsIn(e)) != fmt.Sprint(won) {
		t.Errorf("finished is %t with %v, want %v", e.Finished, pointsIn(e), won)
	}
}

package web_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

func expectResult(t *testing.T, n *clienttest.Night, board int, want event.Result) {
	t.Helper()
	history := n.Look().History
	if got := history[len(history)-1].Pairings[board-1].Result; got == nil || *got != want {
		t.Fatalf("board %d has %+v, want %+v", board, got, want)
	}
}

func TestNobodyStallsARound(t *testing.T) {
	t.Parallel()
	wanted := clubNight("reversi")
	wanted.Clock = &room.TimeControl{Initial: 1}
	n := clienttest.Organise(t, webtest.Start(t).URL, wanted, 2)
	projector := n.Organiser.Connect(client.Event(n.ID))
	n.StartRound()
	for news := new(protocol.EventNews); news.Round == 0 || news.Open > 0; {
		news = projector.Next[*protocol.EventNews]()
	}
	expectResult(t, n, 1, event.Result{Points: [2]float64{0, 1}, Discs: [2]int{0, 64}, Reason: room.ByTime})
}

func TestAForfeitEndsTheRoomAndACorrectionIsRecorded(t *testing.T) {
	t.Parallel()
	n := clienttest.Organise(t, webtest.Start(t).URL, clubNight("reversi"), 2)
	table := n.Table(n.StartRound(), 1)
	table.Sockets[0].Refused(client.Act(room.Abort), "not_allowed")
	n.Do("PUT", "/rounds/1/boards/1", fields{"result": "0-1", "forfeit": true})
	if result := table.Await(hasEnded).Result; *result.Winner != engine.Second {
		t.Errorf("the room has %+v", result)
	}
	for range 2 {
		n.Do("PUT", "/rounds/1/boards/1", fields{"discs": []int{40, 20}})
	}
	corrected := event.Result{Points: [2]float64{1, 0}, Discs: [2]int{44, 20}, Reason: event.Typed}
	expectResult(t, n, 1, corrected)
	if c := n.Look().Corrections; len(c) != 1 || c[0].From.Reason != event.Forfeit || c[0].To != corrected || c[0].By != n.Organiser.ID {
		t.Errorf("the record is %+v", c)
	}
	n.Expect("not_found", n.Organiser, "PUT", "/rounds/1/boards/x", fields{"result": "draw"})
}

func TestATeacherPausesLimitsChatRenamesAndRingsTheBell(t *testing.T) {
	t.Parallel()
	site, wanted := webtest.Start(t), clubNight("reversi")
	wanted.Clock = &room.TimeControl{Initial: 600}
	n := clienttest.Organise(t, site.URL, wanted, 4)
	round := n.StartRound()
	table := n.Table(round, 1)
	table.Play("f5d6")
	n.Do("PATCH", "", fields{"paused": true, "chat": "phrases"})
	n.Do("PATCH", "/entries/"+table.Players[0].ID, fields{"name": "Polite"})
	paused := table.Await(func(s *protocol.Snapshot) bool { return s.Event.Paused && s.Players[0].Name == "Polite" })
	n.Expect("", table.Players[0], "POST", "/entries", fields{"name": "Rude"})
	table.Sockets[0].Refused(client.Say("rude"), "not_allowed")
	table.Sockets[0].Do(protocol.Request{Type: protocol.TypeChat, Phrase: "hello"})
	if line := table.Sockets[1].Next[*protocol.Chat](); line.Name != "Polite" {
		t.Errorf("the line is %+v", line)
	}

	site.Restart()
	table.Rejoin()
	now, line := table.Sockets[0].Snapshot, table.Sockets[0].Next[*protocol.Chat]()
	if *now.Clock != *paused.Clock || now.Players[0].Name != "Polite" || line.Name != "Polite" {
		t.Errorf("after a restart the room has %v, %+v and %+v", now.Clock, now.Players[0], line)
	}
	table.Sockets[0].Refused(client.Move("c3", now.Rev), "not_playing")
	n.Do("PATCH", "", fields{"paused": false, "chat": "off"})
	table.Sockets[0].Refused(protocol.Request{Type: protocol.TypeChat, Phrase: "hello"}, "not_allowed")
	table.Play("c3")

	n.Do("POST", "/bell", fields{"score": "discs"})
	table.Await(hasEnded)
	expectResult(t, n, 1, event.Result{Points: [2]float64{1, 0}, Discs: [2]int{34, 30}, Reason: room.ByAdjudication})
	expectResult(t, n, 2, event.Result{Points: [2]float64{0.5, 0.5}, Discs: [2]int{32, 32}, Reason: room.ByAdjudication})
}

func TestRoomsFollowAnOrderThatACrashCutShort(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	n := clienttest.Organise(t, site.URL, clubNight("reversi"), 2)
	round := n.StartRound()
	kept, err := site.Hub.Store.Event(n.ID)
	if err == nil {
		kept.Current().Counted = true
		kept.Rev++
		err = site.Hub.Store.SaveEvent(kept, nil, nil)
	}
	if err != nil {
		t.Fatal(err)
	}
	site.Restart()
	if points := n.Look().Standings[0].Points; points != 0.5 || n.Organiser.Look(round.Pairings[0].Room).Status != room.Over {
		t.Errorf("the leader has %v points", points)
	}
}

func TestASwapSendsPlayersToNewRoomsUntilAMoveIsMade(t *testing.T) {
	t.Parallel()
	n := clienttest.Organise(t, webtest.Start(t).URL, clubNight("reversi"), 3)
	round := n.StartRound()
	old, players := n.Table(round, 1), round.Pairings[0].Players
	n.Do("POST", "/swaps", fields{"players": []string{players[0], *round.Bye}})
	swapped := n.Look().History[0]
	if swapped.Pairings[0].Players != [2]string{*round.Bye, players[1]} || *swapped.Bye != players[0] || old.Await(hasEnded).Result.Counts() {
		t.Fatalf("%+v became %+v", round, swapped)
	}
	n.Table(swapped, 1).Play("f5")
	n.Expect("conflict", n.Organiser, "POST", "/swaps", fields{"players": players})
}

func TestSomeoneWhoLostTheirCookieGetsTheirPlaceAndSeatBack(t *testing.T) {
	t.Parallel()
	n := clienttest.Organise(t, webtest.Start(t).URL, clubNight("reversi"), 2)
	table := n.Table(n.StartRound(), 1)
	table.Play("f5")
	n.Do("PATCH", "", fields{"approval": true})
	lost, again := table.Players[1], n.Enter("Guest")
	name := table.Sockets[0].Snapshot.Players[1].Name
	n.Expect("forbidden", again, "PATCH", "/entries/"+again.ID, fields{"status": "active"})
	n.Expect("conflict", n.Organiser, "PATCH", "/entries/"+lost.ID, fields{"giveTo": table.Players[0].ID})
	n.Do("PATCH", "/entries/"+lost.ID, fields{"giveTo": again.ID})
	table.Sockets[1].Refused(client.Move("d6", 1), "not_a_player")
	table.Players[1] = again
	table.Rejoin()
	table.Play("d6")
	resignAs(table, 0)
	if e := n.Look(); len(e.Entrants) != 2 || e.Standings[0].Player != again.ID || e.Standings[0].Name != name {
		t.Errorf("the event has %+v", e.Standings)
	}
}

func TestNamesPastedFromASpreadsheetPlayOnWoodenBoards(t *testing.T) {
	t.Parallel()
	n := clienttest.Organise(t, webtest.Start(t).URL, clubNight("reversi"), 0)
	n.Do("POST", "/names", fields{"names": "\ufeff山田\t太郎\r\n\t\r\n\"Mary\nAnn\"\t\r\n  Dwayne \"Rock\" J \r\nSato, Aki\r\n"})
	n.Expect("conflict", n.Organiser, "POST", "/names", fields{"names": "New\n山田　太郎"})
	n.Expect("bad_request", n.Organiser, "POST", "/names", fields{"names": "New\n\x1b[2J"})
	n.Expect("bad_request", n.Organiser, "POST", "/names", fields{"names": "\n"})
	var names []string
	for _, entrant := range n.Look().Entrants {
		names = append(names, entrant.Name)
	}
	if want := []string{"山田 太郎", "Mary Ann", `Dwayne "Rock" J`, "Sato, Aki"}; !slices.Equal(names, want) {
		t.Fatalf("entered %q, want %q", names, want)
	}
	for board, game := range n.StartRound().Pairings {
		if game.Room != "" {
			t.Errorf("%+v has a room", game)
		}
		n.Do("PUT", fmt.Sprint("/rounds/1/boards/", board+1), fields{"discs": []int{33, 31}})
	}
	n.StartRound()
}

func TestAClaimedNamesMarkDoesNotFollowAnotherNameIntoAnEvent(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	n := clienttest.Organise(t, site.URL, clubNight("reversi"), 0)
	n.Expect("", clienttest.Claimed(t, site.URL, "Aki"), "POST", "/entries", nil)
	n.Expect("", clienttest.Claimed(t, site.URL, "Ben"), "POST", "/entries", fields{"name": "Champion"})
	for _, player := range n.Organiser.Look(n.StartRound().Pairings[0].Room).Players {
		if player.Claimed != (player.Name == "Aki") {
			t.Errorf("the room shows %+v", player)
		}
	}
}

func TestNoHelpIsGivenDuringAnEventsGame(t *testing.T) {
	t.Parallel()
	n := clienttest.Organise(t, webtest.Start(t, fullyEquipped).URL, clubNight("tictactoe"), 2)
	table := n.Table(n.StartRound(), 1)
	expect := func(asker *clienttest.Player, refused bool) {
		t.Helper()
		_, oracle := asker.CreateRoom(t.Context(), protocol.NewRoom{Game: "tictactoe", Moves: "b2", Computer: new(3)})
		for path, err := range map[string]error{
			"values":                       asker.Do(t.Context(), "GET", "/api/values?game=tictactoe&moves=b2", nil, nil),
			"a review":                     asker.Do(t.Context(), "GET", "/api/review?game=tictactoe&moves=b2", nil, nil),
			"the computer from a position": oracle,
		} {
			if refusal, ok := errors.AsType[*protocol.Error](err); refused != ok || ok && refusal.Code != "not_allowed" {
				t.Errorf("%s gave %v", path, err)
			}
		}
	}
	expect(n.Organiser, false)
	expect(table.Players[1], true)
	resignAs(table, 0)
	expect(table.Players[1], false)
}

func TestARoundsRoomsShareOneBalancedOpening(t *testing.T) {
	t.Parallel()
	wanted := clubNight("reversi")
	wanted.Options = engine.Choices{"opening": 8}
	n := clienttest.Organise(t, webtest.Start(t, fullyEquipped).URL, wanted, 4)
	games := n.StartRound().Pairings
	if a, b := n.Organiser.Look(games[0].Room), n.Organiser.Look(games[1].Room); a.Opening != 8 || a.Moves != b.Moves || !a.NoTakebacks {
		t.Errorf("the rooms start from %q and %q with %+v", a.Moves, b.Moves, a.Settings)
	}
}

func TestAResultOutlastsARoomThatTheHostCloses(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	n := clienttest.Organise(t, site.URL, clubNight("reversi"), 4)
	round := n.StartRound()
	resignAs(n.Table(round, 1), 1)
	for _, game := range round.Pairings {
		if err := site.Web.Hub.CloseRoom(game.Room); err != nil {
			t.Fatal(err)
		}
	}
	site.Restart()
	e := n.Look()
	if open := e.History[0].Pairings[1]; pointsIn(e)[round.Pairings[0].Players[0]] != 1 || open.Room != "" || open.Result != nil {
		t.Fatalf("the round is %+v", e.History)
	}
	n.Do("PUT", "/rounds/1/boards/2", fields{"result": "draw"})
	n.StartRound()
}

func TestSomeoneWhoDeletesTheirDataNoLongerWaitsToBeAdmitted(t *testing.T) {
	t.Parallel()
	n := clienttest.Organise(t, webtest.Start(t).URL, clubNight("reversi"), 0)
	n.Do("PATCH", "", fields{"approval": true})
	if err := n.Enter("Gone").Do(t.Context(), "DELETE", "/api/me", nil, nil); err != nil {
		t.Fatal(err)
	}
	if gone := n.Look().Entrants[0]; gone.Status != event.Withdrawn || gone.Name != "" {
		t.Errorf("the entry is %+v", gone)
	}
}

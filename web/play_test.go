package web_test

import (
	"sync"
	"testing"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

var (
	ticTacToe = protocol.NewRoom{Game: "tictactoe"}
	reversi   = protocol.NewRoom{Game: "reversi"}
)

const oWins = "b2a1c1b1a3"

func isOver(s *protocol.Snapshot) bool { return s.Status == room.Over }

func hasOffer(s *protocol.Snapshot) bool { return s.Offer != nil }

func atRev(rev int) func(*protocol.Snapshot) bool {
	return func(s *protocol.Snapshot) bool { return s.Rev == rev }
}

func TestTwoPlayAndAThirdWatchesToTheEnd(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "othello"})
	spectator := clienttest.Anonymous(t, site.URL).Join(table.ID)
	table.Play(enginetest.ShortestReversi)

	end := spectator.Await(isOver)
	if end.Game != "reversi" || end.Moves != enginetest.ShortestReversi || end.Rev != 9 || *end.Counts != [2]int{13, 0} {
		t.Errorf("the spectator saw %+v", end)
	}
	if result := end.Result; *result.Winner != engine.First || result.Reason != room.ByRules || *result.Score != [2]int{64, 0} {
		t.Errorf("result %+v", result)
	}
	if spectator.Seat.Side != nil || end.Spectators != 1 {
		t.Errorf("seat %+v, %d spectators", spectator.Seat, end.Spectators)
	}
}

func TestAMoveIsRefusedForTheFirstReasonThatHolds(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	host, guest := clienttest.Register(t, site.URL, "Host"), clienttest.Register(t, site.URL, "Guest")
	id := host.Open(ticTacToe).ID
	o, x := host.Join(id), guest.Join(id)

	x.Refused(protocol.Request{Type: "move", Move: new("zz")}, "bad_message")
	x.Refused(client.Move("zz", 7), "not_a_player")
	o.Refused(client.Move("zz", 7), "not_playing")
	x.Do(client.Act(room.Sit))
	x.Refused(client.Move("zz", 7), "stale_rev")
	x.Refused(client.Move("zz", 0), "not_your_turn")
	if refusal := o.Refused(client.Move("zz", 0), "illegal_move"); *refusal.Refused.Rev != 0 {
		t.Errorf("the refusal echoed %+v", refusal.Refused)
	}

	o.Do(client.Move("b2", 0))
	o.Refused(client.Move("b2", 0), "stale_rev")
	guest.Language = "ja"
	if refusal := guest.Join(id).Refused(client.Move("b2", 1), "illegal_move"); refusal.Message != "b2 は空いていません。" {
		t.Errorf("in Japanese: %q", refusal.Message)
	}
	if now := host.Look(id); now.Moves != "b2" || now.Turn != engine.Second {
		t.Errorf("refusals changed the room: %+v", now)
	}
}

func TestOfManyWhoSitTogetherOneGetsTheSeat(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	id := clienttest.Register(t, site.URL, "Host").Open(reversi).ID
	var rivals []*clienttest.Viewer
	for range 8 {
		rivals = append(rivals, clienttest.Register(t, site.URL, "Rival").Join(id))
	}
	var together sync.WaitGroup
	for _, rival := range rivals {
		together.Go(func() { _ = rival.Send(client.Act(room.Sit)) })
	}
	together.Wait()

	// A second try gets an answer from the winner too, and the losers' first answers come ahead of theirs.
	answers := map[string]int{}
	for _, rival := range rivals {
		rival.Do(client.Act(room.Sit))
		code := rival.Next[*protocol.Error]().Code
		answers[code]++
		if seated := rival.Seat.Side != nil; seated != (code == "already_seated") {
			t.Errorf("told %s, with the seat %+v", code, rival.Seat)
		}
	}
	if answers["already_seated"] != 1 || answers["seat_taken"] != 7 {
		t.Errorf("answers %v", answers)
	}
}

func TestARematchSwapsSidesAndKeepsTheScore(t *testing.T) {
	t.Parallel()
	table := clienttest.Seat(t, webtest.Start(t).URL, ticTacToe)
	first := table.Play(oWins)
	for _, socket := range table.Sockets {
		socket.Do(client.About(room.Propose, room.Rematch))
	}
	second := table.Await(atRev(6))
	if *table.Sockets[0].Seat.Side != engine.Second || *table.Sockets[1].Seat.Side != engine.First {
		t.Errorf("the seats did not come ahead of the snapshot: %+v", table.Sockets[0].Seat)
	}
	if second.Board != "........." || second.Number != 2 || second.Series != [2]float64{0, 1} || second.Players[1].Name != "First" {
		t.Errorf("the second game is %+v", second)
	}

	table.Sockets[0].Do(client.Act(room.Resign))
	end := table.Await(isOver)
	if end.Rev != 6 || end.Result.Reason != room.ByResignation || end.Series != [2]float64{1, 1} || end.Replay == first.Replay {
		t.Errorf("after resigning: %+v", end)
	}
}

func TestATakebackRewindsAcrossAPass(t *testing.T) {
	t.Parallel()
	table := clienttest.Seat(t, webtest.Start(t).URL, reversi)
	passed := table.Play(enginetest.ReversiUntilPass)
	table.Play(passed.Legal[0])

	table.Sockets[0].Do(client.About(room.Propose, room.Takeback))
	table.Await(hasOffer)
	table.Sockets[1].Do(client.About(room.Accept, room.Takeback))
	if back := table.Await(atRev(10)); back.Moves != "d3c3b3b2f5a3" || back.Turn != engine.First || back.Offer != nil {
		t.Errorf("after the takeback: %+v", back)
	}
}

func TestOnePlayerIsPresentThroughAnyOfTheirSockets(t *testing.T) {
	t.Parallel()
	table := clienttest.Seat(t, webtest.Start(t).URL, ticTacToe)
	secondTab := table.Players[0].Join(table.ID)
	table.Sockets[0].Close()
	secondTab.Do(client.Move("b2", 0))
	if seen := table.Sockets[1].Await(atRev(1)); !seen.Players[0].Online || seen.Spectators != 0 {
		t.Errorf("with one tab left: %+v, %d spectators", seen.Players[0], seen.Spectators)
	}
	secondTab.Close()
	table.Sockets[1].Await(func(s *protocol.Snapshot) bool { return !s.Players[0].Online })
}

func TestACrowdAllEndsOnTheNewestSnapshot(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, reversi)
	var crowd []*clienttest.Viewer
	for range 100 {
		crowd = append(crowd, clienttest.Anonymous(t, site.URL).Join(table.ID))
	}
	if end := table.Play(enginetest.ShortestReversi); end.Spectators != 100 {
		t.Errorf("%d spectators", end.Spectators)
	}
	for _, spectator := range crowd {
		if end := spectator.Await(isOver); end.Moves != enginetest.ShortestReversi || spectator.Seat.Side != nil {
			t.Fatalf("a spectator ended on %s, in seat %+v", end.Moves, spectator.Seat)
		}
	}
}

func TestTheServerEndsAGameOnTimeWithNobodyThere(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	// The opening's moves are given, so the clocks start with the two after it.
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "tictactoe", Moves: "b2", Clock: &room.TimeControl{Initial: 1}})
	if before := table.Play("a1"); before.Underway || *before.Clock != [2]room.Millis{1000, 1000} {
		t.Errorf("before both have moved: %+v", before)
	}
	table.Play("c1")
	site.Restart()

	// The archive is read without loading the room, so it shows what the server did by itself.
	game := awaitFinishedGame(t, site, table.Players[0].ID)
	if game.Result.Reason != room.ByTime || *game.Result.Winner != engine.First {
		t.Errorf("result %+v", game.Result)
	}
	if end := table.Players[0].Look(table.ID); *end.Clock != [2]room.Millis{1000, 0} || end.Rev != 2 {
		t.Errorf("the room ended as %+v with %v", end, end.Clock)
	}
}

func awaitFinishedGame(t *testing.T, site *webtest.Site, player string) hub.Game {
	t.Helper()
	for range 3000 {
		games, err := site.Web.Hub.FinishedGames(t.Context(), hub.Filter{Player: player}, "", 1)
		if err != nil {
			t.Fatal(err)
		}
		if len(games) > 0 {
			return games[0]
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Fatal("no game finished")
	return hub.Game{}
}

package web_test

import (
	"errors"
	"sync/atomic"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

var ratedRoom = protocol.NewRoom{Game: "tictactoe", Rated: true}

const firstWins = "a1a2b1b2c1"

func ratedTable(t *testing.T, site *webtest.Site, wanted protocol.NewRoom) *clienttest.Table {
	return clienttest.Claimed(t, site.URL, "Aki").Invite(clienttest.Claimed(t, site.URL, "Ren"), wanted)
}

// Two newcomers at 1500 ± 350 end a decided game 162 points either way.
func TestARatedGameShowsItsChangeAndReachesTheLeaderboard(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := ratedTable(t, site, ratedRoom)
	if before := table.Sockets[0].Snapshot; *before.Players[1].Rating != (protocol.Rating{Value: 1500, Provisional: true}) || !before.NoTakebacks {
		t.Errorf("began with %+v", before)
	}
	over := table.Play(firstWins)
	site.Restart()
	for _, seen := range []protocol.Snapshot{*over, table.Players[0].Look(table.ID)} {
		won, lost := seen.Players[0].Rating, seen.Players[1].Rating
		if won.Value != 1662 || *won.Gain != 162 || lost.Value != 1338 || *lost.Gain != -162 {
			t.Errorf("ended with %+v and %+v", won, lost)
		}
	}
	table.Rejoin()
	for _, socket := range table.Sockets {
		socket.Do(protocol.Request{Type: string(room.Propose), What: room.Rematch})
	}
	if next := table.Await(func(s *protocol.Snapshot) bool { return s.Number == 2 }); *next.Players[1].Rating != (protocol.Rating{Value: 1662, Provisional: true}) {
		t.Errorf("the rematch began with %+v", next.Players[1].Rating)
	}
	table.Sockets[0].Do(client.Act(room.Abort))
	table.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Over })

	nobody := clienttest.Anonymous(t, site.URL)
	leaders := answers[protocol.Leaderboard](t, "", nobody, "GET /api/leaderboard?game=tictactoe", nil).Leaders
	if len(leaders) != 2 || leaders[0].Player.Name != "Aki" || leaders[0].Games != 1 || leaders[1].Rating.Value != 1338 {
		t.Errorf("the leaders are %+v", leaders)
	}
	if others := answers[protocol.Leaderboard](t, "", nobody, "GET /api/leaderboard?game=othello", nil).Leaders; len(others) != 0 {
		t.Errorf("Reversi has %+v", others)
	}
	if ratings := table.Players[1].Profile().Ratings; len(ratings) != 1 || len(ratings[0].Days) != 1 || ratings[0].Days[0].Rating != 1338 {
		t.Errorf("the profile has %+v", ratings)
	}
}

func TestAnUnratedGameBetweenClaimedNamesChangesNothing(t *testing.T) {
	t.Parallel()
	table := ratedTable(t, webtest.Start(t), protocol.NewRoom{Game: "tictactoe"})
	if over := table.Play(firstWins); over.Players[0].Rating != nil || len(table.Players[0].Profile().Ratings) != 0 {
		t.Errorf("ended with %+v", over.Players[0])
	}
}

func TestARatedGameIsBetweenClaimedNamesOnEvenTerms(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, fullyEquipped)
	aki, guest := clienttest.Claimed(t, site.URL, "Aki"), clienttest.Register(t, site.URL, "Ren")
	for _, unfair := range []protocol.NewRoom{
		{Computer: new(1)}, {Both: true}, {Moves: "f5"}, {Takebacks: new(true)}, {Options: engine.Choices{"handicap": 1}},
	} {
		unfair.Game, unfair.Rated = "reversi", true
		answers[any](t, "bad_request", aki, "POST /api/rooms", unfair)
	}
	answers[any](t, "not_allowed", guest, "POST /api/rooms", ratedRoom)
	guest.Connect(client.Lobby).Refused(protocol.Request{Type: protocol.TypeSeek, Game: "reversi", Rated: true}, "not_allowed")
	socket := guest.Join(aki.Open(protocol.NewRoom{Game: "reversi", Rated: true, Options: engine.Choices{"opening": 8}}).ID)
	socket.Refused(client.Act(room.Sit), "not_allowed")
	guest.Claim("Ren")
	socket.Do(client.Act(room.Sit))
	socket.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Playing })
}

func TestAResultIsRatedOnceWhetherOrNotAFailedCommitLanded(t *testing.T) {
	t.Parallel()
	for _, lands := range []bool{false, true} {
		site := webtest.Start(t)
		table := ratedTable(t, site, ratedRoom)
		var failing atomic.Bool
		failing.Store(true)
		site.InjectFault(func(commit func() error) error {
			switch {
			case !failing.Load():
				return commit()
			case lands:
				_ = commit()
			}
			return errors.New("the disk gave no answer")
		})
		if !lands {
			table.Sockets[1].Refused(client.Act(room.Resign), "unavailable")
			failing.Store(false)
		}
		table.Sockets[1].Do(client.Act(room.Resign))
		over := table.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Over })
		failing.Store(false)
		site.Restart()
		if ratings := table.Players[0].Profile().Ratings; len(ratings) != 1 || ratings[0].Games != 1 || *over.Players[0].Rating.Gain != 162 {
			t.Errorf("landed %v: %+v", lands, ratings)
		}
	}
}

func TestRatedQuickPlayReachesFurtherWithWaiting(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	played := ratedTable(t, site, ratedRoom)
	played.Play(firstWins)
	seek := func(p *clienttest.Player, rated bool) *clienttest.Viewer {
		socket := p.Connect(client.Lobby)
		socket.Do(protocol.Request{Type: protocol.TypeSeek, Game: "tictactoe", Rated: rated})
		socket.Next[*protocol.Seeking]()
		return socket
	}
	paired := func(socket *clienttest.Viewer) string { return socket.Next[*protocol.Paired]().Room }
	seek(played.Players[1], false)
	strong, newcomer := seek(played.Players[0], true), seek(clienttest.Claimed(t, site.URL, "Jun"), true)
	if id := paired(newcomer); id != paired(strong) || !played.Players[0].Look(id).Rated {
		t.Error("they did not meet in a rated room")
	}
}

func TestDeletingAPlayerFreesTheirNameAndTakesTheirRatings(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := ratedTable(t, site, ratedRoom)
	table.Play("a1a2")
	answers[any](t, "unauthorized", table.Players[0], "DELETE /api/me", nil)
	answers[any](t, "", table.Players[0], "DELETE /api/me", protocol.Login{Password: clienttest.Password})
	leaders := answers[protocol.Leaderboard](t, "", table.Players[1], "GET /api/leaderboard?game=tictactoe", nil).Leaders
	if len(leaders) != 1 || leaders[0].Player.Name != "Ren" || leaders[0].Rating.Value != 1662 {
		t.Errorf("the leaders are %+v", leaders)
	}
	signIn(t, site, "unauthorized", "Aki", clienttest.Password)
	clienttest.Claimed(t, site.URL, "Aki")
}

func TestSomeoneInARatedGameGetsNoHelpAnywhereUntilItIsOver(t *testing.T) {
	t.Parallel()
	table := ratedTable(t, webtest.Start(t, fullyEquipped), ratedRoom)
	askForHelp := func(code string) {
		t.Helper()
		answers[any](t, code, table.Players[1], "GET /api/values?game=tictactoe&moves=a1", nil)
		answers[any](t, code, table.Players[1], "GET /api/review?game=tictactoe", nil)
		answers[any](t, code, table.Players[1], "POST /api/rooms", protocol.NewRoom{Game: "tictactoe", Moves: "a1", Computer: new(3)})
	}
	askForHelp("not_allowed")
	table.Play(firstWins)
	askForHelp("")
}

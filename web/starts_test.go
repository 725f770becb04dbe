package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

// resignAndRematch gives the finished game and the start of the next. The first player resigns.
func resignAndRematch(table *clienttest.Table) (over, next *protocol.Snapshot) {
	table.Sockets[0].Do(client.Act(room.Resign))
	over = table.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Over })
	for _, socket := range table.Sockets {
		socket.Do(protocol.Request{Type: string(room.Propose), What: room.Rematch})
	}
	return over, table.Await(func(s *protocol.Snapshot) bool { return s.Number > over.Number })
}

func TestAHandicapSurvivesARestartAndStaysWithTheWeakerPlayer(t *testing.T) {
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "reversi", Options: engine.Choices{"handicap": 2}})
	start := *table.Sockets[0].Snapshot
	if start.Variant != "reversi-handicap-2" || start.Board[0] != 'B' || start.Board[63] != 'B' || start.Turn != engine.Second {
		t.Fatalf("began with %+v", start.Position)
	}
	played := table.Play("f4f5e6")
	site.Restart()
	table.Rejoin()
	over, next := resignAndRematch(table)
	if over.Board != played.Board || next.Board != start.Board || next.Players[0].ID != table.Players[0].ID || next.Series != [2]float64{0, 1} {
		t.Errorf("ended with %+v, then began with %+v", over, next)
	}
	game, err := site.Web.Hub.Game(over.Replay)
	if err != nil || game.History.Game().Board() != played.Board {
		t.Errorf("the archive has %+v, %v", game, err)
	}
}

func TestARandomOpeningIsPlayedFromBothSidesAndThenReplaced(t *testing.T) {
	site := webtest.Start(t, fullyEquipped)
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "reversi", Options: engine.Choices{"opening": 8}})
	first := *table.Sockets[0].Snapshot
	if len(first.Moves) != 16 || first.Opening != 8 || first.Underway {
		t.Fatalf("began with %+v", first)
	}
	table.Sockets[0].Refused(protocol.Request{Type: string(room.Propose), What: room.Takeback}, "not_allowed")
	over, second := resignAndRematch(table)
	if second.Moves != first.Moves || second.Players[1].ID != first.Players[0].ID {
		t.Errorf("the second game began with %+v", second)
	}
	// The engine has hundreds of thousands of openings to draw from, but may draw the same one again.
	later := ""
	for games := 0; games < 2 && (later == "" || later == first.Moves); games++ {
		_, odd := resignAndRematch(table)
		_, even := resignAndRematch(table)
		if later = odd.Moves; even.Moves != later {
			t.Errorf("%s was answered with %s", later, even.Moves)
		}
	}
	site.Restart()
	if kept := table.Players[0].Look(table.ID).Moves; later == first.Moves || kept != later || len(later) != 16 {
		t.Errorf("the openings were %s, then %s, stored as %s", first.Moves, later, kept)
	}
	if game, err := site.Web.Hub.Game(over.Replay); err != nil || game.Opening != 8 {
		t.Errorf("the archive has %+v, %v", game, err)
	}
}

func TestABadStartIsRefusedWithItsCause(t *testing.T) {
	player := clienttest.Register(t, webtest.Start(t, fullyEquipped).URL, "Aki")
	for cause, wanted := range map[string]protocol.NewRoom{
		"1, 2, 3, 4":         {Game: "reversi", Options: engine.Choices{"handicap": 5}},
		"no option called":   {Game: "tictactoe", Options: engine.Choices{"handicap": 1}},
		"Choose one":         {Game: "reversi", Options: engine.Choices{"handicap": 1, "opening": 8}},
		"cannot be combined": {Game: "reversi", Options: engine.Choices{"opening": 8}, Moves: "f5"},
		"or a handicap":      {Game: "reversi-handicap-1", Options: engine.Choices{"opening": 8}},
		"no game called":     {Game: "reversi-handicap-5"},
		"not legal":          {Game: "reversi-handicap-1", Moves: "f5"},
	} {
		if _, err := player.CreateRoom(t.Context(), wanted); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%+v gave %v", wanted, err)
		}
	}
}

func TestAReviewKnowsTheStartAndBlamesNobodyForGivenMoves(t *testing.T) {
	t.Parallel()
	guest := webtest.Start(t, fullyEquipped).NewGuest(t)
	guest.Get("/api/positions?game=reversi-handicap-4&moves=f4").Want(http.StatusOK, `"board":"B......B`, `"sheet":"- f4"`)
	guest.Get("/api/values?game=reversi-handicap-4").Want(http.StatusOK, `"move":"f4"`)
	// White walks into the shortest game there is.
	const wipeOut = "/api/review?game=reversi&moves=e6f4e3f6g5d6e7f5c5"
	guest.Get(wipeOut).Want(http.StatusOK, `"grade":"blunder"`)
	guest.Get(wipeOut+"&opening=8").Want(http.StatusOK, `"given":true`).Lacks(`"grade"`, "turningPoint")
	guest.Get(wipeOut + "&opening=10").Want(http.StatusBadRequest)
}

package web_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

// race is a game unlike the real ones: the board is 4×2, a move names two squares, and the first side moves twice
// to begin with. Each side walks its piece along its own row, and the first to the end wins.
type race struct{ first, second int }

var raceRules = &engine.Rules{
	Name:  "race",
	Grid:  engine.NewGrid(4, 2),
	Marks: [2]string{"P", "Q"},
	Start: race{},
	Split: func(transcript string) (moves []string) {
		for move := range slices.Chunk([]byte(transcript), len("a1>b1")) {
			moves = append(moves, string(move))
		}
		return moves
	},
}

func (r race) Board() string {
	return engine.NewGrid(4, 2).Draw([2]uint64{1 << r.first, 1 << (4 + r.second)}, [2]string{"P", "Q"})
}

func (r race) Turn() engine.Side {
	if r.first == 2 && r.second == 0 {
		return engine.Second
	}
	return engine.First
}

func (r race) Legal() []string {
	if r.Outcome() != nil {
		return nil
	}
	grid, from := engine.NewGrid(4, 2), [2]int{r.first, 4 + r.second}[r.Turn()]
	return []string{grid.SquareName(from) + ">" + grid.SquareName(from+1)}
}

func (r race) Play(move string) (engine.Game, error) {
	switch {
	case !slices.Contains(r.Legal(), move):
		return nil, engine.ErrOffBoard.With("Move", move)
	case r.Turn() == engine.First:
		return race{r.first + 1, r.second}, nil
	}
	return race{r.first, r.second + 1}, nil
}

func (r race) Outcome() *engine.Outcome {
	if r.first == 3 {
		return &engine.Outcome{Winner: new(engine.First)}
	}
	return nil
}

func TestAGameThatHubAndWebHaveNeverHeardOfPlaysThroughARoom(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, func(s *webtest.Site) { s.Hub.Games = append(s.Hub.Games, raceRules) })
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "race"})
	var now *protocol.Snapshot
	for rev, side := range []engine.Side{engine.First, engine.First, engine.Second, engine.First} {
		site.Restart()
		table.Rejoin()
		table.Sockets[side].Do(client.Move(table.Sockets[side].Snapshot.Legal[0], rev))
		now = table.Await(atRev(rev + 1))
	}
	if now.Width != 4 || now.Height != 2 || now.Board != "...P.Q.." || now.Sheet != "a1>b1 - b1>c1 a2>b2 c1>d1" || *now.Result.Winner != engine.First {
		t.Errorf("the game ended as %+v", now)
	}

	for _, path := range []string{"/", "/r/" + table.ID, "/g/" + now.Replay} {
		if page := ask(t, http.MethodGet, site.URL+path, ""); page.status != http.StatusOK || !strings.Contains(page.body, "race") {
			t.Errorf("%s answers %d without the game", path, page.status)
		}
	}
}

// broken is a game whose rules have a bug.
type broken struct{ race }

func (broken) Play(string) (engine.Game, error) { panic("a bug in the rules") }

func TestABugInAGameCostsOnlyTheMessageThatMetIt(t *testing.T) {
	t.Parallel()
	rules := *raceRules
	rules.Start = broken{}
	site := webtest.Start(t, func(s *webtest.Site) { s.Hub.Games = append(s.Hub.Games, &rules) })
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "race"})
	table.Sockets[0].Refused(client.Move("a1>b1", 0), "internal")
	table.Sockets[0].Do(client.Act(room.Abort))
	table.Await(isOver)
}

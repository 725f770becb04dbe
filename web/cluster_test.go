package web_test

import (
	"context"
	"net/http"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

// withAndWithoutNATS runs a test on three nodes, and again with only the database between them.
func withAndWithoutNATS(t *testing.T, test func(*testing.T, []*webtest.Node)) {
	t.Parallel()
	t.Run("with NATS", func(t *testing.T) { test(t, webtest.Start(t, webtest.Cluster(3)).Nodes) })
	t.Run("without", func(t *testing.T) { test(t, webtest.Start(t, webtest.Cluster(3), withoutNATS(t)).Nodes) })
}

func withoutNATS(t *testing.T) func(*webtest.Site) {
	stopped := backing.Need(t, backing.StartNATS)
	stopped.Remove()
	return func(s *webtest.Site) { s.Bus = stopped.URL() }
}

func seatAcross(t *testing.T, nodes []*webtest.Node, settings protocol.NewRoom) *clienttest.Table {
	t.Helper()
	return clienttest.Register(t, nodes[0].URL, "First").Invite(clienttest.Register(t, nodes[1].URL, "Second"), settings)
}

// on is the same player at another node.
func on(t *testing.T, node *webtest.Node, player *clienttest.Player) *clienttest.Player {
	moved := clienttest.Anonymous(t, node.URL)
	moved.ID, moved.Token = player.ID, player.Token
	return moved
}

func TestOfTwoMovesOnDifferentNodesOneStandsAndAllAgree(t *testing.T) {
	withAndWithoutNATS(t, func(t *testing.T, nodes []*webtest.Node) {
		table := seatAcross(t, nodes, ticTacToe)
		tabs := [2]*clienttest.Viewer{table.Sockets[0], on(t, nodes[2], table.Players[0]).Join(table.ID)}
		tabs[0].Do(client.Move("a1", 0))
		tabs[1].Do(client.Move("c3", 0))
		stood := table.Sockets[1].Await(func(s *protocol.Snapshot) bool { return s.Rev > 0 }).Moves
		loser := tabs[map[string]int{"a1": 1, "c3": 0}[stood]]
		if refusal := loser.Next[*protocol.Error](); refusal.Code != "stale_rev" {
			t.Errorf("the other move got %+v", refusal)
		}
		for _, tab := range tabs {
			if seen := tab.Await(func(s *protocol.Snapshot) bool { return s.Rev > 0 }).Moves; seen != stood {
				t.Errorf("one saw %s, and another %s", stood, seen)
			}
		}
	})
}

func TestNoNodeAnswersFromACopyThatIsBehind(t *testing.T) {
	withAndWithoutNATS(t, func(t *testing.T, nodes []*webtest.Node) {
		table := seatAcross(t, nodes, ticTacToe)
		onlooker := clienttest.Anonymous(t, nodes[2].URL)
		onlooker.Join(table.ID)
		// Each answers a move that their own node may not have heard of.
		for rev, move := range []string{"b2", "a1", "c1", "b1", "a3"} {
			table.Sockets[rev%2].Do(client.Move(move, rev))
			table.Sockets[rev%2].Await(func(s *protocol.Snapshot) bool { return s.Rev > rev })
			if seen := onlooker.Look(table.ID); seen.Rev != rev+1 {
				t.Fatalf("after move %d, a third node has %q", rev+1, seen.Moves)
			}
		}
	})
}

func TestPresenceChatNamesAndBansReachEveryNode(t *testing.T) {
	withAndWithoutNATS(t, func(t *testing.T, nodes []*webtest.Node) {
		table := seatAcross(t, nodes, ticTacToe)
		heckler := clienttest.Register(t, nodes[2].URL, "Heckler")
		stand := heckler.Join(table.ID)
		clienttest.Anonymous(t, nodes[1].URL).Join(table.ID)
		stand.Await(func(s *protocol.Snapshot) bool {
			return s.Spectators == 2 && s.Players[0].Online && s.Players[1].Online
		})

		stand.Do(client.Say("try b2"))
		stand.Next[*protocol.Chat]()
		for i := range 6 {
			table.Sockets[i%2].Do(client.Say(strconv.Itoa(i)))
		}
		for _, reader := range table.Sockets {
			for last := int64(0); len(reader.Chat) < 6; {
				line := reader.Next[*protocol.Chat]()
				if line.ID <= last || line.Spectator {
					t.Fatalf("after line %d, a player got %+v", last, line)
				}
				last = line.ID
			}
		}

		succeed(t, table.Players[1].Do(t.Context(), http.MethodPut, "/api/me", protocol.NewPlayer{Name: "Renamed"}, nil))
		table.Sockets[1].Close()
		succeed(t, nodes[0].Hub.Ban(heckler.ID))
		table.Sockets[0].Await(func(s *protocol.Snapshot) bool {
			return s.Players[1].Name == "Renamed" && !s.Players[1].Online && s.Spectators == 1
		})
		succeed(t, nodes[2].Hub.CloseRoom(table.ID))
		if banned, closed := stand.CloseCode(), table.Sockets[0].CloseCode(); banned != protocol.CloseTurnedOut || closed != protocol.CloseGone {
			t.Errorf("the ban closed with %d, and the room with %d", banned, closed)
		}
	})
}

func TestSeekersOnAllNodesAreEachPairedOnce(t *testing.T) {
	withAndWithoutNATS(t, func(t *testing.T, nodes []*webtest.Node) {
		players, sockets := make([]*clienttest.Player, 18), make([]*clienttest.Viewer, 18)
		for i := range players {
			players[i] = clienttest.Register(t, nodes[i%3].URL, "Seeker")
			sockets[i] = players[i].Connect(client.Lobby)
		}
		for _, socket := range sockets {
			socket.Do(protocol.Request{Type: protocol.TypeSeek, Game: "reversi"})
		}
		for i, socket := range sockets {
			paired := socket.Next[*protocol.Paired]()
			if rooms, err := nodes[0].Hub.RoomsOf(t.Context(), players[i].ID); len(rooms) != 1 || rooms[0].State.ID != paired.Room {
				t.Errorf("seeker %d has %d rooms: %v", i, len(rooms), err)
			}
		}
	})
}

func TestASeekThatIsPairedAsSoonAsItIsStoredHearsOfIt(t *testing.T) {
	t.Parallel()
	nodes := webtest.Start(t, webtest.Cluster(2)).Nodes
	waiting := seek(clienttest.Register(t, nodes[0].URL, "Early"), seekReversi)
	late := clienttest.Register(t, nodes[1].URL, "Late").Connect(client.Lobby)
	held, release := context.WithCancel(t.Context())
	nodes[1].Store.InjectFault(func(commit func() error) error {
		defer func() { <-held.Done() }()
		return commit()
	})
	late.Do(seekReversi)
	room := waiting.Next[*protocol.Paired]().Room
	time.AfterFunc(200*time.Millisecond, release) // By then the news has usually overtaken the seek.

	late.Next[*protocol.Seeking]()
	if got := late.Next[*protocol.Paired]().Room; got != room {
		t.Errorf("they were sent to %s and %s", room, got)
	}
}

func TestTheLobbyShowsEveryNodesRoomsUntilTheyEnd(t *testing.T) {
	withAndWithoutNATS(t, func(t *testing.T, nodes []*webtest.Node) {
		viewer, maker := clienttest.Anonymous(t, nodes[2].URL).Connect(client.Lobby), clienttest.Register(t, nodes[0].URL, "Maker")
		id := maker.Open(protocol.NewRoom{Game: "tictactoe", Public: true}).ID
		awaitLobby(viewer, func(l *protocol.Lobby) bool { return len(l.Open) == 1 })
		// The node that listed the room sees nothing of its game.
		guest := clienttest.Register(t, nodes[1].URL, "Guest").Join(id)
		guest.Do(client.Act(room.Sit))
		awaitLobby(viewer, func(l *protocol.Lobby) bool { return len(l.Open) == 0 && len(l.Live) == 1 })
		guest.Do(client.Act(room.Resign))
		awaitLobby(viewer, func(l *protocol.Lobby) bool { return len(l.Open)+len(l.Live) == 0 })
	})
}

func TestARoundStartsOnceAndItsResultsReachEveryNode(t *testing.T) {
	withAndWithoutNATS(t, func(t *testing.T, nodes []*webtest.Node) {
		n := clienttest.Organise(t, nodes[0].URL, clubNight("tictactoe"), 2)
		var rounds [3]protocol.Round
		var codes [3]string
		var starts sync.WaitGroup
		for i, node := range nodes {
			starts.Go(func() { codes[i] = n.Try(on(t, node, n.Organiser), http.MethodPost, "/rounds", nil, &rounds[i]) })
		}
		starts.Wait()
		if sorted := slices.Sorted(slices.Values(codes[:])); !slices.Equal(sorted, []string{"", "conflict", "conflict"}) {
			t.Fatalf("starting on three nodes at once gave %q", codes)
		}
		projector := on(t, nodes[2], n.Organiser).Connect(client.Place("/e/" + n.ID + "/ws"))
		for id, player := range n.Players {
			n.Players[id] = on(t, nodes[1], player)
		}
		n.Table(rounds[slices.Index(codes[:], "")], 1).Play(oWins)
		if leader := n.Look().Standings[0]; leader.Points != 1 {
			t.Errorf("another node has the leader at %+v", leader)
		}
		for open := 1; open > 0; {
			open = projector.Next[*protocol.EventNews]().Open
		}
	})
}

func TestWhoMayReadALineDoesNotDependOnACopyThatIsBehind(t *testing.T) {
	t.Parallel()
	nodes := webtest.Start(t, webtest.Cluster(2), withoutNATS(t)).Nodes
	maker := clienttest.Register(t, nodes[0].URL, "Maker")
	id := maker.Open(ticTacToe).ID
	player, coach := maker.Join(id), clienttest.Register(t, nodes[0].URL, "Coach").Join(id)
	opponent := clienttest.Register(t, nodes[1].URL, "Opponent").Join(id)

	opponent.Do(client.Act(room.Sit))
	opponent.Sync()
	say(coach, "try b2")
	opponent.Do(client.Act(room.Resign))
	opponent.Sync()
	say(coach, "well played")
	expectChat(t, player, "Coach: well played")
}

func TestANewNameReachesARoomThatIsBeingReadAgain(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Cluster(1))
	table := clienttest.Seat(t, site.URL, ticTacToe)
	watchID, err := site.Hub.Store.WatchID(table.ID)
	succeed(t, err)
	// Another node has stored an event, and reading it takes until the rooms are back.
	succeed(t, backing.Exec(site.Database, `UPDATE heads SET seq = seq + 1; ALTER TABLE rooms RENAME TO away`))
	if _, err := site.Web.Hub.Room(hub.Door{ID: watchID, WatchOnly: true}); err == nil {
		t.Fatal("the room was not read again")
	}
	succeed(t, table.Players[1].Do(t.Context(), http.MethodPut, "/api/me", protocol.NewPlayer{Name: "Renamed"}, nil))
	succeed(t, backing.Exec(site.Database, `UPDATE heads SET seq = seq - 1; ALTER TABLE away RENAME TO rooms`))
	if name := table.Players[0].Look(table.ID).Players[1].Name; name != "Renamed" {
		t.Errorf("the room shows %q", name)
	}
}

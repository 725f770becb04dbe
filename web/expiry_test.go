package web_test

import (
	"errors"
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/web/webtest"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func expireAfterDays(t *testing.T, site *webtest.Site, days int) {
	t.Helper()
	succeed(t, site.Web.Hub.Expire(t.Context(), time.Now().Add(time.Duration(days)*24*time.Hour+time.Minute)))
}

// awaitRooms waits until only so many rooms are in memory.
func awaitRooms(t *testing.T, site *webtest.Site, count int) {
	t.Helper()
	for giveUp := time.Now().Add(time.Minute); site.Web.Hub.Census().Rooms != count; time.Sleep(time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatalf("the hub still holds %+v", site.Web.Hub.Census())
		}
	}
}

// expectKept checks whether a room and its players are still there.
func expectKept(t *testing.T, name string, table *clienttest.Table, roomKept, playersKept bool) {
	t.Helper()
	if got := ask(t, http.MethodGet, table.Players[0].Server+"/api/rooms/"+table.ID, ""); (got.status == http.StatusOK) != roomKept {
		t.Errorf("%s: the room gives %d", name, got.status)
	}
	for _, player := range table.Players {
		if _, err := player.Me(t.Context()); (err == nil) != playersKept {
			t.Errorf("%s: a player gets %v", name, err)
		}
	}
}

func TestOnlyRoomsAndGuestsThatNeverSawAMoveExpire(t *testing.T) {
	t.Parallel()
	act := func(table *clienttest.Table, side int, request protocol.Request) {
		table.Sockets[side].Do(request)
		table.Sockets[side].Sync()
	}
	cases := map[string]struct {
		happen                func(*clienttest.Table)
		roomKept, playersKept bool
	}{
		"nothing": {func(*clienttest.Table) {}, false, false},
		"an abort and a rematch": {func(table *clienttest.Table) {
			act(table, 0, client.Act(room.Abort))
			act(table, 0, client.About(room.Propose, room.Rematch))
			act(table, 1, client.About(room.Accept, room.Rematch))
		}, false, false},
		"a resignation, which the archive has": {func(table *clienttest.Table) { act(table, 0, client.Act(room.Resign)) }, false, true},
		"one move":                             {func(table *clienttest.Table) { table.Play("b2") }, true, true},
		"a whole game":                         {func(table *clienttest.Table) { table.Play("b2a1c1b1a3") }, true, true},
		"a move and an abort": {func(table *clienttest.Table) {
			table.Play("b2")
			act(table, 1, client.Act(room.Abort))
		}, true, true},
		"a move taken back": {func(table *clienttest.Table) {
			table.Play("b2")
			act(table, 0, client.About(room.Propose, room.Takeback))
			act(table, 1, client.About(room.Accept, room.Takeback))
		}, true, true},
	}
	for _, folded := range []bool{false, true} {
		site, tables := webtest.Start(t), map[string]*clienttest.Table{}
		for name, c := range cases {
			tables[name] = clienttest.Seat(t, site.URL, ticTacToe)
			c.happen(tables[name])
			tables[name].Sockets[0].Close()
			tables[name].Sockets[1].Close()
		}
		if folded {
			site.Restart()
		}
		awaitRooms(t, site, 0)
		expireAfterDays(t, site, 6)
		for name := range cases {
			expectKept(t, name+" after 6 days", tables[name], true, true)
		}
		expireAfterDays(t, site, 7)
		for name, c := range cases {
			expectKept(t, name+" after 7 days", tables[name], c.roomKept, true)
		}
		expireAfterDays(t, site, 3650)
		site.Restart() // Nothing comes back from the journal.
		for name, c := range cases {
			expectKept(t, name+" after years", tables[name], c.roomKept, c.playersKept)
		}
	}
}

func TestWhatIsInUseDoesNotExpireButItsOldChatDoes(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, ticTacToe)
	table.Sockets[1].Close()
	say(table.Sockets[0], "hello")
	waiting, gone := clienttest.Register(t, site.URL, "Waiting"), clienttest.Register(t, site.URL, "Gone")
	waiting.Connect(client.Lobby).Sync()

	expireAfterDays(t, site, 29)
	expectChat(t, gone.Join(table.ID), "First: hello")
	_, err := gone.Me(t.Context())
	succeed(t, err)
	gone = clienttest.Register(t, site.URL, "Gone")

	expireAfterDays(t, site, 30)
	expectChat(t, waiting.Join(table.ID))
	_, err = gone.Me(t.Context())
	expectCode(t, err, "unauthorized")
	table.Rejoin()
	table.Play("b2")
}

func TestExpiryWorksThroughManyBatchesAndTakesRoomsOutOfTheLobby(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, noRateLimits)
	var making sync.WaitGroup
	for i := range 2*store.ExpiryBatch + 1 {
		making.Go(func() {
			player := clienttest.Register(t, site.URL, fmt.Sprint("Guest ", i))
			roomCode(t, player, player.Open(protocol.NewRoom{Game: "tictactoe", Public: true}).ID)
		})
	}
	making.Wait()
	data, history := site.Hub.Store, site.Hub.Games[0].Begin()
	succeed(t, data.SaveReview(history, []engine.Verdict{}))

	expireAfterDays(t, site, 89)
	rooms, _ := site.Web.Hub.AllRooms(t.Context(), 10)
	players, _ := site.Web.Hub.FindPlayers(t.Context(), "Guest", 10)
	if open := site.Web.Hub.Lobby().Open; len(rooms)+len(players)+len(open) > 0 {
		t.Errorf("left: %v, %v and in the lobby %v", rooms, players, open)
	}
	if codes, err := data.ExpireLeftovers(time.Now().AddDate(0, 0, 1)); codes || err != nil {
		t.Errorf("codes are left: %v", err)
	}
	_, err := data.Review(history)
	succeed(t, err)
	expireAfterDays(t, site, 90)
	if _, err := data.Review(history); !errors.Is(err, store.ErrNotFound) {
		t.Errorf("the review gives %v", err)
	}
}

func TestAFirstMoveThatRacesExpiryIsKeptOrNeverShown(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, noRateLimits)
	player := clienttest.Register(t, site.URL, "Solo")
	player.Connect(client.Lobby).Sync()
	var shown []string
	for range 30 {
		id := player.Open(protocol.NewRoom{Game: "tictactoe", Both: true}).ID
		var expiring sync.WaitGroup
		expiring.Go(func() { expireAfterDays(t, site, 8) })
		if conn, err := player.Dial(t.Context(), client.Room(id)); err != nil {
			expectCode(t, err, "not_found")
		} else {
			succeed(t, conn.Send(client.Move("b2", 0)))
			for moved := false; !moved; {
				message, err := conn.Next()
				succeed(t, err)
				snapshot, _ := message.(*protocol.Snapshot)
				moved = snapshot != nil && snapshot.Rev == 1
			}
			conn.Close()
			shown = append(shown, id)
		}
		expiring.Wait()
	}
	site.Restart()
	for _, id := range shown {
		if moves := player.Look(id).Moves; moves != "b2" {
			t.Errorf("%s has %q", id, moves)
		}
	}
}

func TestExpirySparesAGuestWhoIsConnectedToAnotherNode(t *testing.T) {
	t.Parallel()
	nodes := webtest.Start(t, webtest.Cluster(2)).Nodes
	bot, gone := clienttest.RegisterAs(t, nodes[1].URL, protocol.NewPlayer{Name: "Bot", Bot: true}), clienttest.Register(t, nodes[1].URL, "Gone")
	bot.Connect(client.Lobby).Sync()
	for _, hours := range []time.Duration{30*24 - 1, 30 * 24, 30*24 + 1} {
		for _, node := range nodes {
			succeed(t, node.Hub.Expire(t.Context(), time.Now().Add(hours*time.Hour)))
		}
	}
	_, err := bot.Me(t.Context())
	succeed(t, err)
	_, err = gone.Me(t.Context())
	expectCode(t, err, "unauthorized")
}

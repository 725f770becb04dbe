package terminal_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

// openRoom has a host on the first side.
func openRoom(t *testing.T, site *webtest.Site, settings protocol.NewRoom) (link string, host *clienttest.Player, socket *clienttest.Viewer) {
	host = clienttest.Register(t, site.URL, "Host")
	id := host.Open(settings).ID
	return site.URL + "/r/" + id, host, host.Join(id)
}

func moveAt(socket *clienttest.Viewer, rev int, move string) {
	socket.Await(func(s *protocol.Snapshot) bool { return s.Rev == rev && s.Status == room.Playing })
	socket.Do(client.Move(move, rev))
}

func TestTwoTerminalsPlayAGameAndARematch(t *testing.T) {
	site := webtest.Start(t)
	id := clienttest.Register(t, site.URL, "Host").Open(protocol.NewRoom{Game: "tictactoe", Seated: new(false)}).ID
	o := enterRoom(t, site.URL+"/r/"+id, terminal.Visit{Name: "Aki"})
	o.expect("You play O.", "Waiting for the seats")
	o.enter("5", "The game starts when both seats are taken.")
	x := enterRoom(t, site.URL+"/r/"+id, terminal.Visit{Name: "Ben"})
	x.expect("O: Aki   X: Ben", "You play X.")
	x.enter("1", "It is not your turn.")
	for i, entry := range []string{"2,2", "1,1", "3,1", "1,3", "3,2", "1,2"} {
		mover := []*keyboard{o, x}[i%2]
		mover.expect("? ")
		mover.enter("4,2", "off the board", "? ")
		mover.enter(entry)
	}
	o.expect("X plays a2." + wonByX)
	x.expect(wonByX)
	o.enter("rematch", "Waiting for an answer")
	x.expect("Aki offers a rematch.")
	x.enter("y", "O: Ben   X: Aki", "Game 2. Score so far: 1-0", "You play O.", "O? ")
	x.enter("resign", "O resigned.\nWinner: X\n")
	x.keys.Close()
	o.expect("Winner: X\n")
	o.enter("quit")
	if err := errors.Join(o.wait(), x.wait()); err != nil {
		t.Error(err)
	}
}

func TestOffersChatClocksAndPassesReachTheTerminal(t *testing.T) {
	settings := protocol.NewRoom{Game: "reversi", Moves: enginetest.ReversiUntilPass[:12], Clock: &room.TimeControl{Initial: 7200}}
	link, _, black := openRoom(t, webtest.Start(t), settings)
	white := enterRoom(t, link, terminal.Visit{Name: "Guest"})
	white.expect("Black: Host   White: Guest", "Clock: Black 2:00:00   White 2:00:00")
	white.enter("p", "Passes are automatic")
	moveAt(black, 0, "a1")
	white.expect("Black plays a1.", "White (row,column)? ")
	white.enter("1,3", "White plays c1.\nBlack has no move and passes.", "White (row,column)? ")

	white.enter("待った", "Waiting for an answer")
	black.Await(func(s *protocol.Snapshot) bool { return s.Offer != nil })
	black.Do(client.About(room.Accept, room.Takeback))
	white.expect("Taken back: c1", "White (row,column)? ")
	white.enter("accept", "no such offer")
	black.Do(client.About(room.Propose, room.Takeback))
	white.expect("Host asks for a takeback.\nType accept or decline.")
	white.enter("decline", "declined or withdrawn")

	white.enter("ＳＡＹ　Ｇood Game、ね", "<Guest> Ｇood Game、ね\n")
	white.enter("say "+strings.Repeat("<", 4000), "A line of chat has 1 to")
	white.enter("draw", "Waiting for an answer")
	white.enter("cancel", "declined or withdrawn")
	black.Do(client.About(room.Propose, room.Draw))
	white.expect("Host offers a draw.")
	white.enter("draw", "The players agreed to a draw.\nDraw\n")
}

func TestTheTerminalComesBackAfterARestartAndRepeatsNoChat(t *testing.T) {
	site := webtest.Start(t)
	link, host, o := openRoom(t, site, protocol.NewRoom{Game: "tictactoe"})
	x := enterRoom(t, link, terminal.Visit{})
	o.Do(client.Say("once"))
	x.expect("<Host> once")
	moveAt(o, 0, "b2")
	x.expect("X? ")
	site.Restart()
	x.expect("Reconnecting", "Reconnected.", "| |O| |", "X? ")
	x.enter("1", "Turn: O")
	x.enter("say twice", "<Guest ", "> twice")
	if moves := host.Look(filepath.Base(link)).Moves; moves != "b2a1" || strings.Count(x.shown, "once") != 1 {
		t.Errorf("the moves are %s after:\n%s", moves, x.shown)
	}
}

func TestAnIdentityIsPrivateAndKeepsItsSeatBetweenRuns(t *testing.T) {
	link, _, _ := openRoom(t, webtest.Start(t), protocol.NewRoom{Game: "tictactoe"})
	folder := filepath.Join(t.TempDir(), "identities")
	for _, run := range []struct{ name, seats string }{{"Aki", "X: Aki"}, {"", "X: Aki"}, {"Ben", "X: Ben"}} {
		k := enterRoom(t, link, terminal.Visit{Identities: terminal.Identities(folder), Name: run.name})
		k.expect(run.seats, "You play X.")
		k.keys.Close()
		if err := k.wait(); !errors.Is(err, terminal.ErrInputEnded) {
			t.Errorf("got %v", err)
		}
		// A token that the server does not know, as after its data was replaced, must not hide the one before.
		paths, _ := filepath.Glob(filepath.Join(folder, "*"))
		if info, err := os.Stat(paths[0]); len(paths) != 1 || err != nil || runtime.GOOS != "windows" && info.Mode().Perm() != 0o600 {
			t.Fatalf("%v: %v, %v", paths, info, err)
		}
		if err := os.WriteFile(paths[0], append(enginetest.ReadFile(t, paths[0]), "unknown\n"...), 0); err != nil {
			t.Fatal(err)
		}
	}
}

func TestASpectatorNeedsNoKeyboardAndTakesNoSeat(t *testing.T) {
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "reversi"})
	late := enterRoom(t, site.URL+"/r/"+table.ID, terminal.Visit{})
	late.expect("You are watching.")
	late.enter("f5", "You are watching this game, not playing in it.")
	onlooker := enterRoom(t, site.URL+"/w/"+filepath.Base(table.WatchURL), terminal.Visit{})
	onlooker.expect("You are watching.")
	onlooker.keys.Close()
	table.Play(enginetest.ShortestReversi)
	if err := onlooker.wait(); err != nil {
		t.Error(err)
	}
	expectEnd(t, onlooker.shown, "Winner: Black (64-0)\n")

	link, _, _ := openRoom(t, site, protocol.NewRoom{Game: "reversi"})
	shy := enterRoom(t, link, terminal.Visit{Watch: true})
	shy.expect("White: (free)", "You are watching.")
	shy.enter("sit", "You play White.")
}

func TestBothSidesAtOneTerminalCanUndoAndRedo(t *testing.T) {
	site := webtest.Start(t)
	folder := t.TempDir()
	link, _, _ := openRoom(t, site, protocol.NewRoom{Game: "tictactoe"})
	enterRoom(t, link, terminal.Visit{Identities: terminal.Identities(folder)}).expect("You play X.")
	paths, _ := filepath.Glob(filepath.Join(folder, "*"))
	same := clienttest.Anonymous(t, site.URL)
	same.Token = strings.TrimSpace(string(enginetest.ReadFile(t, paths[0])))
	id := same.Open(protocol.NewRoom{Game: "tictactoe", Both: true, Side: new(engine.First)}).ID

	k := enterRoom(t, site.URL+"/r/"+id, terminal.Visit{Identities: terminal.Identities(folder)})
	k.enter("5\n1\n9\nu\nredo\nu\n3\n7\n6\n4", "You play both sides.", "Taken back: c3", wonByX)
}

func TestARoomWithAHandicapBeginsFromItsOwnStart(t *testing.T) {
	link, _, _ := openRoom(t, webtest.Start(t), protocol.NewRoom{Game: "reversi-handicap-2"})
	white := enterRoom(t, link, terminal.Visit{})
	white.expect("Turn: White", "● Black: 4   ○ White: 2")
	white.enter("c5", "White plays c5.", "Turn: Black")
}

func TestARatedGameShowsItsRatingsAndTheirChange(t *testing.T) {
	server := webtest.Start(t).URL
	table := clienttest.Claimed(t, server, "Aki").Invite(clienttest.Claimed(t, server, "Ren"), protocol.NewRoom{Game: "tictactoe", Rated: true})
	watcher := enterRoom(t, table.URL, terminal.Visit{Name: "Jun"})
	watcher.expect("Rated game. O 1500?   X 1500?")
	table.Play("a1a2b1b2c1")
	watcher.expect("Winner: O", "O 1662? +162   X 1338? -162")
}

func TestAWrongAddressIsNamed(t *testing.T) {
	site, gone := webtest.Start(t), httptest.NewServer(nil)
	gone.Close()
	for link, want := range map[string]string{
		site.URL + "/r/nowhere": "room", site.URL + "/w/nowhere": "room", gone.URL + "/r/a": "no Banmen server", gone.URL + "/w/a": "no Banmen server",
	} {
		if err := enterRoom(t, link, terminal.Visit{}).wait(); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", link, err)
		}
	}
}

func TestALinkMayComeAsItWasCopied(t *testing.T) {
	for link, want := range map[string]terminal.Address{
		"HTTPS://Example.com/games/r/Ab1/?lang=ja#x": {Server: "https://example.com/games", ID: "Ab1"},
		"192.168.1.5:8080/w/Ab1":                     {Server: "http://192.168.1.5:8080", ID: "Ab1", WatchOnly: true},
		"wss://example.com/r/Ab1/ws":                 {Server: "https://example.com", ID: "Ab1"},
		"http://example.com/":                        {},
		"ftp://example.com/r/Ab1":                    {},
	} {
		if got, err := terminal.ParseAddress(link); got != want || (err != nil) != (want.ID == "") {
			t.Errorf("%s: %+v, %v", link, got, err)
		}
	}
}

func TestNothingFromAServerCanSteerTheTerminal(t *testing.T) {
	const hostile = `a\u001b[2J\u009b\r\n\u202eb`
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		socket, err := new(websocket.Upgrader).Upgrade(w, r, nil)
		if err != nil {
			return
		}
		defer socket.Close()
		for _, message := range []string{
			`{"type":"snapshot","game":"reversi","status":"playing","players":[{"name":"@"},{"name":"@","bot":true}],"offer":{"what":"draw"}}`,
			`{"type":"chat","id":1,"name":"@","text":"@"}`, `{"type":"error","message":"@"}`, `{"type":"seat","side":7}`,
		} {
			_ = socket.WriteMessage(websocket.TextMessage, []byte(strings.ReplaceAll(message, "@", hostile)))
		}
		_, _, _ = socket.ReadMessage() // Until the terminal leaves.
	}))
	defer server.Close()
	k := enterRoom(t, server.URL+"/w/a", terminal.Visit{})
	err := k.wait()
	if strings.Count(k.shown, "a [2J    b") != 8 || strings.ContainsAny(k.shown, "\x1b\u009b\r\u202e") || err == nil {
		t.Errorf("%v after %q", err, k.shown)
	}
}

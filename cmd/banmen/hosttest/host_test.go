package hosttest

import (
	"encoding/json"
	"errors"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

func TestTheHostListsAndClosesRoomsForGood(t *testing.T) {
	t.Parallel()
	server := start(t)
	timed := clienttest.Seat(t, server.URL(), protocol.NewRoom{Game: "reversi", Public: true, Clock: &room.TimeControl{Initial: 600}})
	timed.Play("f5d6")
	finished, kept := clienttest.Seat(t, server.URL(), ticTacToe), clienttest.Seat(t, server.URL(), ticTacToe)
	finished.Play("b2a1c1b1a3")
	waiting := kept.Players[0].Open(ticTacToe)
	expectText(t, run(t, server, "host", "rooms"), timed.ID, finished.ID, waiting.ID, timed.Players[1].ID, "First / Second", "First / -")

	run(t, server, "host", "close", timed.URL+"?lang=ja")
	run(t, server, "host", "close", finished.WatchURL)
	if code := timed.Sockets[1].CloseCode(); code != protocol.CloseGone {
		t.Errorf("a socket closed with %d", code)
	}
	for range 2 {
		for _, closed := range []*clienttest.Table{timed, finished} {
			_, err := closed.Players[0].Room(t.Context(), closed.ID)
			expectCode(t, err, "not_found")
			expectFailure(t, server, "no such room", "host", "close", closed.ID)
		}
		if listed := run(t, server, "host", "rooms") + get(t, server.URL()+"/api/lobby"); strings.Contains(listed, timed.ID) {
			t.Errorf("it is still listed:\n%s", listed)
		}
		var data struct{ Games []protocol.PersonalGame }
		if err := finished.Players[0].Do(t.Context(), http.MethodGet, "/api/me/data", nil, &data); len(data.Games) != 1 {
			t.Errorf("the finished game is gone: %v", err)
		}
		crash(t, server)
	}
	kept.Rejoin()
	kept.Play("b2")
}

func TestABanActsAtOnceAndLastsUntilItIsLifted(t *testing.T) {
	t.Parallel()
	server := start(t)
	table := clienttest.Seat(t, server.URL(), ticTacToe)
	rude := table.Players[1]
	table.Sockets[1].Do(client.Say("something rude"))
	table.Sockets[0].Next[*protocol.Chat]()
	expectText(t, run(t, server, "host", "players", "seco"), rude.ID+"  online  Second")
	expectFailure(t, server, "No player has that id", "host", "ban", "Second")

	run(t, server, "host", "ban", rude.ID)
	if code := table.Sockets[1].CloseCode(); code != protocol.CloseTurnedOut {
		t.Errorf("their socket closed with %d", code)
	}
	for range 2 {
		_, err := rude.Dial(t.Context(), client.Room(table.ID))
		expectCode(t, err, "forbidden")
		reader := table.Players[0].Join(table.ID)
		if reader.Sync(); len(reader.Chat) > 0 {
			t.Errorf("their chat is still there: %+v", reader.Chat[0])
		}
		crash(t, server)
	}
	expectText(t, run(t, server, "host", "players"), rude.ID+"  banned")
	run(t, server, "host", "unban", rude.ID)
	table.Rejoin()
	table.Play("b2a1")

	run(t, server, "host", "forget", rude.ID)
	_, err := rude.Me(t.Context())
	expectCode(t, err, "unauthorized")
	expectFailure(t, server, "No player has that id", "host", "seat", rude.ID)
}

func TestChatStaysOffUntilItIsTurnedOn(t *testing.T) {
	t.Parallel()
	server := start(t)
	table := clienttest.Seat(t, server.URL(), ticTacToe)
	run(t, server, "host", "chat", "off")
	for range 2 {
		table.Sockets[0].Refused(client.Say("hello"), "not_allowed")
		if strings.Contains(get(t, table.URL), `id="lines"`) {
			t.Error("the page still has its chat")
		}
		crash(t, server)
		table.Rejoin()
	}
	run(t, server, "host", "chat", "on")
	expectText(t, get(t, table.URL), `id="lines"`)
	table.Sockets[0].Do(client.Say("hello"))
	table.Sockets[1].Next[*protocol.Chat]()
}

func TestAPassphraseOutlastsItsFlagAndTheTerminalCanGiveIt(t *testing.T) {
	t.Parallel()
	server := start(t, "--passphrase", "first words")
	server.Args = nil
	crash(t, server)
	player := clienttest.Anonymous(t, server.URL())
	_, err := player.Register(t.Context(), protocol.NewPlayer{Name: "Insider"})
	expectCode(t, err, "passphrase")

	run(t, server, "host", "passphrase", "second", "words")
	player.Passphrase = "second words"
	_, err = player.Register(t.Context(), protocol.NewPlayer{Name: "Insider"})
	must(t, err)
	invite := player.Open(ticTacToe).URL
	expectFailure(t, server, "--passphrase", "play", invite)
	expectFailure(t, server, "not the passphrase", "play", invite, "--passphrase", "first words")
	watcher := player.Join(path.Base(invite))
	terminal := exec.Command(server.Binary, "play", invite, "--passphrase", "second words", "--identities", t.TempDir())
	keyboard, err := terminal.StdinPipe()
	must(t, errors.Join(err, terminal.Start()))
	defer terminal.Wait() //nolint:errcheck // It complains that the input has ended.
	defer keyboard.Close()
	watcher.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Playing })

	expectFailure(t, server, "4 to 200", "host", "passphrase", "no")
	run(t, server, "host", "passphrase", "--remove")
	expectText(t, get(t, invite), "200 OK")
}

func TestOnlyThisRunsSecretMakesSomeoneTheHost(t *testing.T) {
	t.Parallel()
	server := launch.Prepare(t)
	expectFailure(t, server, "No server is running", "host", "rooms")
	readKey := func() (key struct{ Server, Secret string }) {
		must(t, server.Start())
		encoded, err := os.ReadFile(filepath.Join(server.Data, "banmen.host"))
		must(t, err)
		must(t, json.Unmarshal(encoded, &key))
		return key
	}
	earlier := readKey()
	server.Kill()
	expectFailure(t, server, "No server is running", "host", "rooms")
	key := readKey()

	player := clienttest.Register(t, server.URL(), "Local")
	id := path.Base(player.Open(ticTacToe).URL)
	for _, token := range []string{"", player.Token, earlier.Secret} {
		for _, route := range []string{"GET /rooms", "DELETE /rooms/" + id, "POST /players/" + player.ID + "/handover", "DELETE /chat"} {
			method, address, _ := strings.Cut(route, " ")
			expectCode(t, (&client.Client{Server: key.Server, Token: token}).Do(t.Context(), method, address, nil, nil), "unauthorized")
		}
	}
	expectText(t, run(t, server, "host", "rooms"), id)
}

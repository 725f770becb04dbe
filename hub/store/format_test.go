package store_test

import (
	"database/sql"
	"encoding/json"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/web/webtest"
)

// After adding a migration:
//
//	go test ./hub/store -run StoredFormat -record
//
// The databases of released formats stay as they are.
var record = flag.Bool("record", false, "write testdata/format-N.db for the newest format")

// keys is what the people in a recorded database know. Their tokens open nothing else.
type keys struct {
	Players           [2]protocol.Credentials
	Finished, Ongoing string
}

const (
	finishedMoves = "e6f4e3f6g5d6e7f5c5"
	ongoingMoves  = "f5d6c3"
	chatLine      = "よろしくお願いします"
)

func number(t *testing.T, path, query string) (n int) {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	succeed(t, err)
	defer db.Close()
	succeed(t, db.QueryRow(query).Scan(&n))
	return n
}

func recordFormat(t *testing.T) {
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "reversi"})
	table.Play(finishedMoves)
	site.Restart() // This folds the finished game. The next one stays in the journal.
	known := keys{Finished: table.ID}
	table.RoomLinks = table.Players[0].Open(protocol.NewRoom{Game: "reversi"})
	table.Rejoin()
	table.Sockets[1].Do(client.Act(room.Sit))
	table.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Playing })
	table.Play(ongoingMoves)
	table.Sockets[1].Do(client.Say(chatLine))
	table.Sockets[0].Next[*protocol.Chat]()
	known.Ongoing = table.ID
	for i, player := range table.Players {
		known.Players[i] = protocol.Credentials{ID: player.ID, Token: player.Token}
	}

	format := number(t, filepath.Join(site.Folder, store.FileName), `SELECT max(version_id) FROM goose_db_version`)
	name := fmt.Sprintf("testdata/format-%d", format)
	encoded, err := json.MarshalIndent(known, "", "  ")
	succeed(t, err)
	succeed(t, os.WriteFile(name+".json", append(encoded, '\n'), 0o644))
	succeed(t, os.RemoveAll(name+".db"))
	succeed(t, store.Backup(t.Context(), site.Folder, name+".db"))
}

func TestEveryStoredFormatOpensWhole(t *testing.T) {
	if *record {
		recordFormat(t)
	}
	databases, _ := filepath.Glob("testdata/format-*.db")
	if len(databases) == 0 {
		t.Fatal("there is no recorded database")
	}
	for _, path := range databases {
		t.Run(filepath.Base(path), func(t *testing.T) { expectWhole(t, path) })
	}
}

func expectWhole(t *testing.T, path string) {
	var known keys
	encoded, err := os.ReadFile(strings.TrimSuffix(path, ".db") + ".json")
	succeed(t, err)
	succeed(t, json.Unmarshal(encoded, &known))
	site := webtest.Start(t, func(site *webtest.Site) {
		data, err := os.ReadFile(path)
		succeed(t, err)
		restored := filepath.Join(site.Folder, store.FileName)
		succeed(t, os.WriteFile(restored, data, 0o600))
		if number(t, restored, `SELECT count(*) FROM journal`) == 0 {
			t.Fatal("the journal is empty")
		}
	})

	table := &clienttest.Table{ID: known.Ongoing}
	for i, name := range []string{"First", "Second"} {
		table.Players[i] = clienttest.Anonymous(t, site.URL)
		table.Players[i].Token = known.Players[i].Token
		if me, err := table.Players[i].Me(t.Context()); me.ID != known.Players[i].ID || me.Name != name {
			t.Fatalf("%s is %+v, %v", name, me, err)
		}
	}
	games, err := site.Web.Hub.FinishedGames(t.Context(), hub.Filter{Player: known.Players[1].ID}, "", 10)
	if len(games) != 1 || games[0].History.Transcript() != finishedMoves || *games[0].Result.Winner != 0 || games[0].Players[0].Name != "First" {
		t.Errorf("the archive has %+v, %v", games, err)
	}
	if over := table.Players[0].Look(known.Finished); over.Status != room.Over || over.Moves != finishedMoves {
		t.Errorf("the finished room is %+v", over)
	}
	table.Rejoin()
	if line := table.Sockets[0].Next[*protocol.Chat](); line.Text != chatLine || line.Name != "Second" {
		t.Errorf("the chat has %+v", line)
	}
	if now := table.Play("d3"); now.Moves != ongoingMoves+"d3" {
		t.Errorf("the game went on to %s", now.Moves)
	}
}

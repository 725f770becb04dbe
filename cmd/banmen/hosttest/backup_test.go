package hosttest

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

func TestABackupMadeWhileGamesGoOnRestoresThem(t *testing.T) {
	t.Parallel()
	server, restored := start(t, "--no-rate-limits"), launch.Prepare(t)
	expectFailure(t, restored, "no database in "+restored.Data, "backup", filepath.Join(t.TempDir(), "copy.db"))
	table := clienttest.Seat(t, server.URL(), protocol.NewRoom{Game: "reversi"})
	table.Play("f5d6c3")
	id := table.Players[0].Open(protocol.NewRoom{Game: "tictactoe", Both: true}).ID
	busy := table.Players[0].Join(id)

	done := make(chan error, 1)
	go func() {
		_, err := server.Run("backup", filepath.Join(restored.Data, "banmen.db"))
		done <- err
	}()
	for rev := 0; len(done) == 0 && rev < 100_000; rev++ {
		busy.Do([]protocol.Request{client.Move("b2", rev), {Type: string(room.Undo), Rev: &rev}}[rev%2])
		busy.Await(func(s *protocol.Snapshot) bool { return s.Rev > rev })
	}
	must(t, <-done)

	must(t, restored.Start())
	for _, player := range table.Players {
		player.Server = restored.URL()
	}
	if copied := table.Players[0].Look(id); copied.Rev > busy.Snapshot.Rev || copied.Moves != []string{"", "b2"}[copied.Rev%2] {
		t.Errorf("the busy room came back with %q at rev %d", copied.Moves, copied.Rev)
	}
	table.Rejoin()
	if moves := table.Play("d3").Moves; moves != "f5d6c3d3" {
		t.Errorf("the game went on to %s", moves)
	}
}

func TestADamagedDatabaseIsRefusedInTheHostsLanguageWithTheWayBack(t *testing.T) {
	t.Parallel()
	server := launch.Prepare(t)
	const rubbish = "This is no database, though it has the name of one."
	database, newest := filepath.Join(server.Data, "banmen.db"), filepath.Join(server.Data, "banmen-backups", "2030-01-02T030405Z-daily.db")
	must(t, os.Mkdir(filepath.Dir(newest), 0o700))
	for _, path := range []string{database, newest} {
		must(t, os.WriteFile(path, []byte(strings.Repeat(rubbish, 100)), 0o600))
	}
	for language, wanted := range map[string][]string{"C": {"is damaged", "The newest copy is " + newest}, "ja_JP.UTF-8": {"壊れています", "最新のコピーは " + newest}} {
		server.Env = []string{"LC_ALL=" + language}
		err := server.Start()
		if err == nil {
			t.Fatal("it started")
		}
		expectText(t, err.Error(), wanted...)
	}
	if after, _ := os.ReadFile(database); string(after) != strings.Repeat(rubbish, 100) {
		t.Error("the file was changed")
	}
}

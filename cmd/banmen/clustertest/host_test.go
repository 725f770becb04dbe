package clustertest

import (
	"errors"
	"fmt"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/protocol"
)

// awaitAnswer waits until a player is refused with a code, or with an empty one, is let in.
func awaitAnswer(t *testing.T, player *clienttest.Player, code string) {
	t.Helper()
	launch.Await(t, func() error {
		_, err := player.Me(t.Context())
		if refusal, ok := errors.AsType[*protocol.Error](err); ok && refusal.Code == code {
			return nil
		}
		if err == nil && code != "" {
			return fmt.Errorf("the player is not refused with %s", code)
		}
		return err
	})
}

func TestTheHostsCommandsOnOneNodeActOnAll(t *testing.T) {
	parallel(t)
	nodes := startNodes(t, 2, backing.Database(t), backing.Bus(t))
	host := func(args ...string) string { return run(t, nodes[0], append([]string{"host"}, args...)...) }
	expectClosed := func(socket *clienttest.Viewer, code int) {
		t.Helper()
		if got := socket.CloseCode(); got != code {
			t.Errorf("a socket closed with %d, not %d", got, code)
		}
	}
	table, unwanted := clienttest.Seat(t, nodes[1].URL(), ticTacToe), clienttest.Seat(t, nodes[1].URL(), ticTacToe)
	polite, rude := table.Players[0], table.Players[1]
	if listed := host("rooms") + host("players", "seco"); !strings.Contains(listed, table.ID) || strings.Count(listed, rude.ID) != 2 {
		t.Errorf("the host sees only:\n%s", listed)
	}

	host("close", unwanted.URL)
	expectClosed(unwanted.Sockets[0], protocol.CloseGone)

	// A node reads the whole policy at once, so one that knows of the ban knows of the chat.
	host("chat", "off")
	host("ban", rude.ID)
	expectClosed(table.Sockets[1], protocol.CloseTurnedOut)
	awaitAnswer(t, rude, "forbidden")
	table.Sockets[0].Refused(client.Say("hello"), "not_allowed")
	host("unban", rude.ID)
	awaitAnswer(t, rude, "")

	returned := rude.Join(table.ID)
	host("forget", rude.ID)
	returned.CloseCode()
	awaitAnswer(t, rude, "unauthorized")

	host("passphrase", "members only")
	expectClosed(table.Sockets[0], protocol.CloseTurnedOut)
	awaitAnswer(t, polite, "passphrase")
	polite.Passphrase = "members only"
	awaitAnswer(t, polite, "")
}

func TestBackupNamesPgDumpWhoseCopyServesTheGames(t *testing.T) {
	parallel(t)
	database, restored, dump := backing.Database(t), backing.Database(t), filepath.Join(t.TempDir(), "banmen.dump")
	original := startNodes(t, 1, database, backing.Bus(t))[0]
	used := use(t, original)
	expectFailure(t, original, "pg_dump --format=custom", "backup", dump)

	for _, words := range [][]string{{"pg_dump", "--format=custom", "--file", dump, database}, {"pg_restore", "--dbname", restored, dump}} {
		if output, err := exec.Command(launch.Require(t, words[0]), words[1:]...).CombinedOutput(); err != nil {
			t.Fatalf("%s: %v\n%s", words[0], err, output)
		}
	}
	original.Kill()
	used.expectWorking(t, startNodes(t, 2, restored, backing.Bus(t)))
}

package clustertest

import (
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"strings"
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// fingerprints has a hash of each file in a folder.
func fingerprints(t *testing.T, folder string) map[string]string {
	t.Helper()
	files, hashes := os.DirFS(folder), map[string]string{}
	must(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := fs.ReadFile(files, name)
		hashes[name] = fmt.Sprintf("%.8x", sha256.Sum256(content))
		return err
	}))
	return hashes
}

func TestMigratingKeepsEverythingWorkingAndTheSourceUntouched(t *testing.T) {
	parallel(t)
	for name, end := range map[string]func(*testing.T, *launch.Server){
		"stopped": func(t *testing.T, s *launch.Server) { must(t, s.Stop()) },
		"killed":  func(_ *testing.T, s *launch.Server) { s.Kill() },
	} {
		t.Run(name, func(t *testing.T) {
			database, source := backing.Database(t), launch.Prepare(t, "--no-rate-limits")
			must(t, source.Start())
			used := use(t, source)
			end(t, source)

			before := fingerprints(t, source.Data)
			var progress strings.Builder
			migrate := source.Command(t.Context(), "migrate", "--database", database)
			migrate.Stderr = &progress
			result, err := migrate.Output()
			if err != nil || !strings.Contains(progress.String(), "games: 2/2") || !strings.Contains(string(result), source.Data) {
				t.Fatalf("%v: %s%s", err, &progress, result)
			}
			expectNoPassword(t, progress.String()+string(result), database)
			if after := fingerprints(t, source.Data); !maps.Equal(before, after) {
				t.Errorf("the source went from\n%v to\n%v", before, after)
			}
			used.expectWorking(t, startNodes(t, 2, database, backing.Bus(t)))
		})
	}
}

func TestAMigratedGamesFlagFallsWithNobodyThere(t *testing.T) {
	parallel(t)
	database, source := backing.Database(t), launch.Prepare(t)
	must(t, source.Start())
	clienttest.Seat(t, source.URL(), protocol.NewRoom{Game: "reversi", Clock: &room.TimeControl{Initial: 2}}).Play("f5d6")
	source.Kill()
	run(t, source, "migrate", "--database", database)
	startNodes(t, 1, database, backing.Bus(t))
	awaitCount(t, database, "games", 1)
}

func TestMigratingRefusesARunningServerAndAUsedDatabase(t *testing.T) {
	parallel(t)
	database, source := backing.Database(t), launch.Prepare(t)
	migrate := []string{"migrate", "--database", database}
	expectFailure(t, source, "There is no database", migrate...)
	must(t, source.Start())
	clienttest.Seat(t, source.URL(), ticTacToe)
	expectFailure(t, source, "Stop it first", migrate...)
	must(t, source.Stop())

	node := startNodes(t, 1, database, backing.Bus(t))[0]
	expectFailure(t, source, "in use already", migrate...)
	// A node that nobody has visited leaves nothing to lose.
	must(t, node.Stop())
	launch.Await(t, func() error {
		_, err := source.Run(migrate...)
		return err
	})
	expectFailure(t, source, "in use already", migrate...)
	awaitCount(t, database, "players", 2)
}

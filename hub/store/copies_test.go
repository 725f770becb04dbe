package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/banmen/banmen/hub/store"
)

func copiesIn(folder string) (names []string) {
	entries, _ := os.ReadDir(filepath.Join(folder, store.CopiesFolder))
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	return names
}

func TestACopyIsMadeEachDayAndOnlyTheNewestAreKept(t *testing.T) {
	k := openFolder(t, t.TempDir())
	if file, err := k.CopyDaily(t.Context(), time.Now(), 0); file != "" || err != nil {
		t.Fatalf("with none to keep: %q, %v", file, err)
	}
	succeed(t, os.Mkdir(filepath.Join(k.folder, store.CopiesFolder), 0o700))
	for _, name := range []string{"banmen-1.partial", "myZ-daily.db"} {
		succeed(t, os.WriteFile(filepath.Join(k.folder, store.CopiesFolder, name), nil, 0o600))
	}
	for hours := 0; hours < 4*24; hours += 12 {
		_, err := k.CopyDaily(t.Context(), time.Date(2030, 1, 1, hours, 0, 0, 0, time.UTC), 2)
		succeed(t, err)
	}
	want := []string{"2030-01-03T000000Z-daily.db", "2030-01-04T000000Z-daily.db", "myZ-daily.db"}
	if got := copiesIn(k.folder); !slices.Equal(got, want) {
		t.Errorf("kept %q", got)
	}
}

func TestAnOlderDatabaseIsCopiedBeforeItIsMigratedAndItsPeopleNeverExpire(t *testing.T) {
	folder := t.TempDir()
	succeed(t, store.MakeFirstFormat(t.Context(), folder))
	execute(t, folder, `INSERT INTO players VALUES ('a', 'Aki', FALSE, 0)`)
	k := openFolder(t, folder)
	names := copiesIn(folder)
	if len(names) != 1 || !strings.HasSuffix(names[0], "-format1.db") {
		t.Fatalf("the copies are %q", names)
	}
	if stale, err := k.StaleGuests(t.Context(), time.Now()); len(stale) > 0 || err != nil {
		t.Errorf("%q look expired: %v", stale, err)
	}

	restored := t.TempDir()
	succeed(t, os.Link(filepath.Join(folder, store.CopiesFolder, names[0]), filepath.Join(restored, store.FileName)))
	_, err := k.CopyDaily(t.Context(), time.Now().AddDate(0, 0, 31), 0)
	if left := copiesIn(folder); len(left) > 0 || err != nil {
		t.Errorf("after a month there are %q: %v", left, err)
	}
	if player, err := openFolder(t, restored).Player("a"); player.Name != "Aki" {
		t.Errorf("the copy has %+v, %v", player, err)
	}
}

func TestABackupNeedsADatabaseAndOverwritesNothing(t *testing.T) {
	empty := t.TempDir()
	if err := store.Backup(t.Context(), empty, filepath.Join(empty, "copy.db")); !errors.Is(err, store.ErrNoDatabase) {
		t.Errorf("from an empty folder: %v", err)
	}
	if made, _ := os.ReadDir(empty); len(made) > 0 {
		t.Errorf("it left %v", made)
	}
	k := openFolder(t, t.TempDir())
	for _, file := range []string{filepath.Join(k.folder, store.FileName), empty} {
		if err := store.Backup(t.Context(), k.folder, file); !errors.Is(err, store.ErrFileExists) {
			t.Errorf("onto %s: %v", file, err)
		}
	}
}

package store_test

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/banmen/banmen/hub/store"
)

func succeed(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func execute(t *testing.T, folder, statements string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(folder, store.FileName))
	succeed(t, err)
	defer db.Close()
	_, err = db.Exec(statements)
	succeed(t, err)
}

func rewrite(t *testing.T, folder string, change func([]byte) []byte) {
	t.Helper()
	path := filepath.Join(folder, store.FileName)
	data, err := os.ReadFile(path)
	succeed(t, err)
	succeed(t, os.WriteFile(path, change(data), 0o600))
}

// wipePageWith ruins the page that has a text.
func wipePageWith(text string) func([]byte) []byte {
	return func(data []byte) []byte {
		page := bytes.Index(data, []byte(text)) &^ 4095
		clear(data[page : page+4096])
		return data
	}
}

// databaseFiles has the database and its log, where they hold anything.
func databaseFiles(folder string) map[string]string {
	files := map[string]string{}
	for _, name := range []string{store.FileName, store.FileName + "-wal"} {
		if data, _ := os.ReadFile(filepath.Join(folder, name)); len(data) > 0 {
			files[name] = string(data)
		}
	}
	return files
}

func expectRefusal(t *testing.T, folder string, want error, naming string) {
	t.Helper()
	before := databaseFiles(folder)
	s, err := store.Open(t.Context(), folder, onlyTicTacToe)
	if err == nil {
		s.Close()
	}
	if !errors.Is(err, want) || !strings.Contains(err.Error(), naming) {
		t.Errorf("got %v\nwant %v, naming %s", err, want, naming)
	}
	if !reflect.DeepEqual(databaseFiles(folder), before) {
		t.Error("the database was changed")
	}
}

// withCopies is a closed folder with a game and two daily copies.
func withCopies(t *testing.T) (folder, newest string) {
	t.Helper()
	k := openFolder(t, t.TempDir())
	k.mustPlay(k.newRoom("one", [2]string{"a", "b"}), "b2a1")
	for days := range 2 {
		var err error
		newest, err = k.CopyDaily(t.Context(), time.Now().AddDate(0, 0, days), 3)
		succeed(t, err)
	}
	succeed(t, k.Close())
	return k.folder, newest
}

func TestADamagedDatabaseIsRefusedUntouchedAndTheNewestCopyBringsItBack(t *testing.T) {
	sound, newest := withCopies(t)
	for name, harm := range map[string]func(*testing.T, string){
		"not a database": func(t *testing.T, f string) { rewrite(t, f, bytes.ToUpper) },
		"cut short":      func(t *testing.T, f string) { rewrite(t, f, func(d []byte) []byte { return d[:len(d)/2] }) },
		"emptied":        func(t *testing.T, f string) { rewrite(t, f, func([]byte) []byte { return nil }) },
		"a page wiped":   func(t *testing.T, f string) { rewrite(t, f, wipePageWith(`"watchId"`)) },
		"a bad journal":  func(t *testing.T, f string) { execute(t, f, `INSERT INTO journal VALUES (9, 0, '[{')`) },
		"someone else's": func(t *testing.T, f string) { execute(t, f, `DROP TABLE goose_db_version`) },
	} {
		t.Run(name, func(t *testing.T) {
			folder := t.TempDir()
			succeed(t, os.CopyFS(folder, os.DirFS(sound)))
			harm(t, folder)
			named := strings.Replace(newest, sound, folder, 1)
			expectRefusal(t, folder, store.ErrDamaged, named)

			succeed(t, os.Rename(named, filepath.Join(folder, store.FileName)))
			if state, err := openFolder(t, folder).Room("watch-one"); err != nil || state.History.Transcript() != "b2a1" {
				t.Errorf("the copy has %+v, %v", state, err)
			}
		})
	}
}

func TestANewerDatabaseIsRefusedUntouchedEvenAfterACrash(t *testing.T) {
	k := openFolder(t, t.TempDir())
	newest, err := k.CopyDaily(t.Context(), time.Now(), 1)
	succeed(t, err)
	// While the store is open, this stays in the log.
	execute(t, k.folder, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, TRUE)`)
	crashed := t.TempDir()
	succeed(t, os.CopyFS(crashed, os.DirFS(k.folder)))
	if len(databaseFiles(crashed)) != 2 {
		t.Fatal("the crash left no log")
	}
	expectRefusal(t, crashed, store.ErrNewer, filepath.Base(newest))
}

func TestACopyIsNotRuinedByTheLogOfTheDatabaseThatItReplaces(t *testing.T) {
	k := openFolder(t, t.TempDir())
	k.newRoom("one", [2]string{"a", "b"})
	folder := t.TempDir()
	succeed(t, store.Backup(t.Context(), k.folder, filepath.Join(folder, store.FileName)))
	const log = store.FileName + "-wal"
	succeed(t, os.WriteFile(filepath.Join(folder, log), []byte(databaseFiles(k.folder)[log]), 0o600))
	expectRefusal(t, folder, store.ErrStrayLog, log)
}

func TestDamageDeepInALargeDatabaseIsFoundByTheDailyCheckAndThenRefused(t *testing.T) {
	if testing.Short() {
		t.Skip("writes a large database")
	}
	folder, newest := withCopies(t)
	execute(t, folder, fmt.Sprintf(`
		WITH RECURSIVE n (i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < %d)
		INSERT INTO reviews SELECT 'game', 'moves ' || i, CAST('verdicts ' || i || '.' || zeroblob(3000) AS BLOB), 0 FROM n`, store.CheckedAtStart/4096))
	rewrite(t, folder, wipePageWith("verdicts 2000."))

	k := openFolder(t, folder)
	if _, err := k.CopyDaily(t.Context(), time.Now().AddDate(0, 0, 9), 1); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("the daily copy gave %v", err)
	}
	if err := store.Backup(t.Context(), folder, filepath.Join(t.TempDir(), "copy")); !errors.Is(err, store.ErrDamaged) {
		t.Errorf("a backup gave %v", err)
	}
	succeed(t, k.Close())
	expectRefusal(t, folder, store.ErrDamaged, newest)
}

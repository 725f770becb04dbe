package store_test

import (
	"database/sql"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

func TestMain(m *testing.M) {
	defer backing.RemoveShared()
	m.Run()
}

// must takes the result of a call that has to succeed.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func expect[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func second[T any](_ T, err error) error { return err }

var onlyTicTacToe = engine.Catalog{tictactoe.Rules()}

// kept is a store, and its folder or its PostgreSQL database.
type kept struct {
	*store.Store
	t                *testing.T
	folder, database string
}

func openFolder(t *testing.T, folder string) kept {
	t.Helper()
	s, err := store.Open(t.Context(), folder, onlyTicTacToe)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { s.Close() })
	return kept{Store: s, t: t, folder: folder}
}

func openDatabase(t *testing.T, url string) kept {
	t.Helper()
	s, err := store.OpenShared(t.Context(), url, onlyTicTacToe)
	succeed(t, err)
	t.Cleanup(func() { s.Close() })
	return kept{Store: s, t: t, database: url}
}

// onBoth runs a test on SQLite and on PostgreSQL.
func onBoth(t *testing.T, test func(*testing.T, kept)) {
	t.Run("SQLite", func(t *testing.T) { test(t, openFolder(t, t.TempDir())) })
	t.Run("PostgreSQL", func(t *testing.T) { test(t, openDatabase(t, backing.Database(t))) })
}

// afterCrash opens what a kill would leave on disk just now.
func (k kept) afterCrash() kept {
	k.t.Helper()
	if k.database != "" {
		return openDatabase(k.t, k.database)
	}
	folder := k.t.TempDir()
	if err := os.CopyFS(folder, os.DirFS(k.folder)); err != nil {
		k.t.Fatal(err)
	}
	return openFolder(k.t, folder)
}

func (k kept) newRoom(id string, seats [2]string) room.State {
	k.t.Helper()
	state := room.State{ID: id, WatchID: "watch-" + id, Seats: seats}.Begin(onlyTicTacToe[0].Begin(), "game-"+id, 0)
	if err := k.CreateRoom(state); err != nil {
		k.t.Fatal(err)
	}
	return state
}

func (k kept) play(state room.State, transcript string) (room.State, error) {
	for _, move := range engine.SplitSquares(transcript) {
		event := room.Event{Kind: room.Moved, Move: move, At: state.MovedAt + room.Second}
		next, err := state.Apply(event)
		if err == nil {
			err = k.Append(event, &next)
		}
		if state = next; err != nil {
			return state, err
		}
	}
	return state, nil
}

func (k kept) mustPlay(state room.State, transcript string) room.State {
	k.t.Helper()
	state, err := k.play(state, transcript)
	if err != nil {
		k.t.Fatal(err)
	}
	return state
}

func (k kept) expectRoom(want room.State) {
	k.t.Helper()
	if got, err := k.Room(want.WatchID); err != nil || !reflect.DeepEqual(got, want) {
		k.t.Fatalf("got %+v, %v\nwant %+v", got, err, want)
	}
}

func (k kept) rowsOf(table string) (count int) {
	k.t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(k.folder, store.FileName))
	if err == nil {
		defer db.Close()
		err = db.QueryRow(`SELECT count(*) FROM ` + table).Scan(&count)
	}
	if err != nil {
		k.t.Fatal(err)
	}
	return count
}

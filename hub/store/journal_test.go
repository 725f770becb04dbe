package store_test

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"testing/synctest"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

var onlyTicTacToe = engine.Catalog{tictactoe.Rules()}

// kept is a store, and its folder.
type kept struct {
	*store.Store
	t      *testing.T
	folder string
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

// afterCrash opens what a kill would leave on disk just now.
func (k kept) afterCrash() kept {
	k.t.Helper()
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

func TestACrashLosesNothingWhetherOrNotARoomWasFolded(t *testing.T) {
	k := openFolder(t, t.TempDir())
	unfolded := k.mustPlay(k.newRoom("unfolded", [2]string{"a", "b"}), "b2a1")
	folded := k.mustPlay(k.newRoom("folded", [2]string{"c", "d"}), "b2a1c1b1a3")
	// Reading the game folds its room, whose events stay in the journal behind the other's.
	if _, err := k.Game(folded.GameID); err != nil {
		t.Fatal(err)
	}
	unfolded = k.mustPlay(unfolded, "c1b1a3")

	recovered := k.afterCrash()
	for _, state := range []room.State{unfolded, folded} {
		recovered.expectRoom(state)
		if game, err := recovered.Game(state.GameID); err != nil || game.Moves != "b2a1c1b1a3" || *game.Winner != engine.First {
			t.Errorf("the archive has %+v: %v", game, err)
		}
	}
	if uptime, err := recovered.afterCrash().Uptime(); uptime != 5*room.Second || err != nil {
		t.Errorf("the clock goes on from %d: %v", uptime, err)
	}
}

func TestTheJournalEmptiesAsRoomsComeDue(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		k := openFolder(t, t.TempDir())
		state := k.mustPlay(k.newRoom("room", [2]string{"a", "b"}), "b2a1")
		if rows := k.rowsOf("journal"); rows != 2 {
			t.Fatalf("%d rows after two commits", rows)
		}
		time.Sleep(time.Hour)
		if err := k.Beat(0); err != nil || k.rowsOf("journal") != 0 {
			t.Fatalf("%d rows later on: %v", k.rowsOf("journal"), err)
		}
		k.afterCrash().expectRoom(state)
	})
}

func TestAfterAFailedCommitTheRoomIsWhatTheDiskHas(t *testing.T) {
	errDisk := errors.New("disk error")
	for name, lands := range map[string]bool{"that did not land": false, "that landed": true} {
		t.Run(name, func(t *testing.T) {
			k := openFolder(t, t.TempDir())
			want := k.mustPlay(k.newRoom("room", [2]string{"a", "b"}), "b2")
			k.InjectFault(func(commit func() error) error {
				if lands {
					return errors.Join(commit(), errDisk)
				}
				return errDisk
			})
			next, err := k.play(want, "a1")
			if !errors.Is(err, errDisk) {
				t.Fatal(err)
			}
			if k.InjectFault(nil); lands {
				want = next
			}
			k.expectRoom(want)
			want = k.mustPlay(want, "c3")
			k.afterCrash().expectRoom(want)
		})
	}
}

func TestAPlayersRoomsAndGamesIncludeWhatIsOnlyInTheJournal(t *testing.T) {
	k := openFolder(t, t.TempDir())
	k.newRoom("waiting", [2]string{"", "me"})
	k.mustPlay(k.newRoom("won", [2]string{"me", "rival"}), "b2a1c1b1a3")
	k.mustPlay(k.newRoom("lost", [2]string{"rival", "me"}), "b2a1c1b1a3")
	k.mustPlay(k.newRoom("alone", [2]string{"me", "me"}), "b2a1c1b1a3")
	k.mustPlay(k.newRoom("theirs", [2]string{"rival", "other"}), "b2")

	if rooms, err := k.RoomsOf(t.Context(), "me", 10); err != nil || len(rooms) != 1 || rooms[0].ID != "waiting" {
		t.Errorf("rooms %+v: %v", rooms, err)
	}
	for filter, want := range map[store.Filter]int{
		{Player: "me"}: 3, {Player: "me", Result: "won"}: 1, {Player: "me", Opponent: "rival"}: 2, {Player: "me", Game: "reversi"}: 0,
	} {
		seen := map[string]bool{}
		for after := ""; ; {
			page, err := k.Games(t.Context(), filter, after, 1)
			if err != nil || len(page) == 0 {
				break
			}
			after, seen[page[0].ID] = page[0].ID, true
		}
		if len(seen) != want {
			t.Errorf("%+v gave %v", filter, seen)
		}
	}
	want := []store.Tally{{Opponent: "rival", Won: 1, Lost: 1}}
	if tallies, err := k.Tallies(t.Context(), store.Filter{Player: "me"}, 10); err != nil || !reflect.DeepEqual(tallies, want) {
		t.Errorf("tallies %+v: %v", tallies, err)
	}
}

func TestAFolderWithAnOddNameIsPrivateAndHasOneStoreAtATime(t *testing.T) {
	k := openFolder(t, filepath.Join(t.TempDir(), "盤面 #1 100%"))
	k.newRoom("room", [2]string{"a", "b"})
	if _, err := store.Open(t.Context(), k.folder, onlyTicTacToe); !errors.Is(err, store.ErrInUse) {
		t.Errorf("a second store: %v", err)
	}
	for _, name := range []string{".", store.FileName, store.FileName + "-wal"} {
		info, err := os.Stat(filepath.Join(k.folder, name))
		if err != nil || filepath.Separator == '/' && info.Mode().Perm()&0o077 != 0 {
			t.Errorf("%s: %v, %v", name, info, err)
		}
	}
}

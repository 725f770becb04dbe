package store_test

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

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

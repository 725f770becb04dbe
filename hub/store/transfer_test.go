package store_test

import (
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

func TestAGameThatEndedWithoutAMoveIsTransferred(t *testing.T) {
	url, k := backing.Database(t), openFolder(t, t.TempDir())
	resignation := room.Event{Kind: room.Ended, Result: &room.Result{Winner: new(engine.First), Reason: room.ByResignation}}
	over := must(k.newRoom("room", [2]string{"a", "b"}).Apply(resignation))
	succeed(t, k.Append(resignation, &over))
	succeed(t, k.Close())

	succeed(t, second(store.Transfer(t.Context(), k.folder, url, onlyTicTacToe, func(string, int, int) {})))
	expect(t, "the reason", must(openDatabase(t, url).Game(over.GameID)).Reason, room.ByResignation)
}

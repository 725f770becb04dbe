package store_test

import (
	"testing"

	"github.com/banmen/banmen/hub/cluster/backing"
)

func TestAMangledLinkHidesNoOtherRoomsHead(t *testing.T) {
	k := openDatabase(t, backing.Database(t))
	state := k.newRoom("room", [2]string{"a", "b"})
	heads, err := k.Shared().Heads("\xff", state.WatchID, "\x00")
	succeed(t, err)
	expect(t, "the heads", heads, map[string]int{state.WatchID: state.Seq})
}

func TestAPlayerIsFoundWhateverTheDatabasesLocale(t *testing.T) {
	k := openDatabase(t, backing.Database(t, "LOCALE 'C.UTF-8' TEMPLATE template0"))
	k.newPlayer("emile", "Émile")
	expect(t, "found", must(k.FindPlayers(t.Context(), "ÉMILE", 9)), []string{"emile"})
}

func TestNoticesRestoredFromAnOlderServerAreNotReadOverAndOver(t *testing.T) {
	k := openDatabase(t, backing.Database(t))
	succeed(t, backing.Exec(k.database, `INSERT INTO notices (xid, posted, node, subject, body) VALUES ('999999999', 0, 'old', 'restored', 'x')`))
	notices, _, err := k.Shared().Notices("")
	succeed(t, err)
	expect(t, "the notices", notices, nil)
}

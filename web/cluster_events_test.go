package web_test

import (
	"context"
	"net/http"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

// holdUp starts a request, and keeps it waiting at its first use of a table. resume lets it finish.
func holdUp(t *testing.T, site *webtest.Site, table string, request func()) (resume func()) {
	t.Helper()
	obstacle, err := pgx.Connect(t.Context(), site.Database)
	succeed(t, err)
	var asking sync.WaitGroup
	resume = func() {
		obstacle.Close(context.Background())
		asking.Wait()
	}
	t.Cleanup(resume)
	_, err = obstacle.Exec(t.Context(), `BEGIN; LOCK `+table)
	succeed(t, err)
	asking.Go(request)
	for waits := false; !waits; {
		succeed(t, backing.Exec(site.Database, `
			SELECT count(*) > 0 FROM pg_locks JOIN pg_database ON oid = database
			WHERE datname = current_database() AND relation = '`+table+`'::regclass AND NOT granted`, &waits))
	}
	return resume
}

func TestANodeThatReadAnEventBeforeAPauseDoesNotUndoIt(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Cluster(2))
	n := clienttest.Organise(t, site.Nodes[0].URL, clubNight("reversi"), 2)
	table := n.Table(n.StartRound(), 1) // With the room in memory, the first node needs no names to pause it.
	watchID, err := site.Hub.Store.WatchID(table.ID)
	succeed(t, err)

	// The second node has read the event, and has yet to read its rooms.
	resume := holdUp(t, site, "event_people", func() { n.Try(n.Organiser.At(site.Nodes[1].URL), http.MethodGet, "", nil, nil) })
	n.Do(http.MethodPatch, "", fields{"paused": true})
	resume()

	if state, err := site.Hub.Store.Room(watchID); state.Seq != 1 {
		t.Errorf("one pause gave the room %d orders: %v", state.Seq, err)
	}
}

func TestALateOrderFromANodeThatThenDiedIsPutRight(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Cluster(1))
	n, data := clienttest.Organise(t, site.URL, clubNight("reversi"), 2), site.Hub.Store
	game := n.StartRound().Pairings[0]
	watchID, err := data.WatchID(game.Room)
	succeed(t, err)
	state, err := data.Room(watchID)
	succeed(t, err)
	pause := room.Event{Kind: room.Directed, Direction: &room.Direction{Paused: true, Chat: room.FreeChat, Seats: state.Seats}}
	state, err = state.Apply(pause)
	succeed(t, err)
	succeed(t, data.Append(pause, &state))

	n.Look()
	if n.Organiser.Look(game.Room).Event.Paused {
		t.Error("the room stays paused in an event that is not")
	}
}

func TestAnEventIsNotDeletedAsAnotherNodeStartsARound(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Cluster(2))
	n := clienttest.Organise(t, site.Nodes[0].URL, clubNight("reversi"), 2)
	// The second node has read the event and its names, and has yet to decide.
	var code string
	resume := holdUp(t, site, "codes", func() { code = n.Try(n.Organiser.At(site.Nodes[1].URL), http.MethodDelete, "", nil, nil) })
	kept, err := site.Hub.Store.Event(n.ID)
	succeed(t, err)
	succeed(t, kept.StartRound(false))
	kept.Rev++
	succeed(t, site.Hub.Store.SaveEvent(kept, nil, nil))
	resume()
	if code != "conflict" {
		t.Errorf("deleting an event with an open game gave %q", code)
	}
}

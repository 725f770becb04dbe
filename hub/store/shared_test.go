package store_test

import (
	"strconv"
	"strings"
	"sync"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/banmen/banmen/hub/cluster/backing"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

func twoNodes(t *testing.T) [2]kept {
	t.Helper()
	first := openDatabase(t, backing.Database(t))
	return [2]kept{first, first.afterCrash()}
}

func TestOfTwoAppendsToEachOfManyRoomsExactlyOneStands(t *testing.T) {
	nodes, moves := twoNodes(t), [2]string{"a1", "c3"}
	var rooms sync.WaitGroup
	start := make(chan struct{})
	for i := range 50 {
		// Half of the races are for a first move, which is folded at once.
		state := nodes[0].mustPlay(nodes[0].newRoom(strconv.Itoa(i), [2]string{"a", "b"}), []string{"", "b2"}[i%2])
		rooms.Go(func() {
			<-start
			var outcomes [2]room.State
			var winner int
			won := race(t, 2, store.ErrConflict, func(side int) (err error) {
				if outcomes[side], err = nodes[side].play(state, moves[side]); err == nil {
					winner = side
				}
				return err
			})
			if stored := must(nodes[1].Room(state.WatchID)); won != 1 || !stored.Same(outcomes[winner]) {
				t.Errorf("%d appends stood, and the room has %s", won, stored.History.Transcript())
			}
		})
	}
	close(start)
	rooms.Wait()
}

func TestARoomThatAFrozenNodeHasLockedHoldsUpNoOther(t *testing.T) {
	k := openDatabase(t, backing.Database(t))
	locked, free := k.newRoom("locked", [2]string{"a", "b"}), k.newRoom("free", [2]string{"a", "b"})
	frozen := must(pgx.Connect(t.Context(), k.database))
	defer frozen.Close(t.Context())
	must(frozen.Exec(t.Context(), `BEGIN; SELECT FROM heads WHERE watch_id = 'watch-locked' FOR UPDATE`))
	expect(t, "the locked room", second(k.play(locked, "b2")), store.ErrConflict)
	k.expectRoom(k.mustPlay(free, "b2"))
}

func TestAnOverdueRoomGoesToOneNodeAndThenComesDueAgain(t *testing.T) {
	nodes := twoNodes(t)
	nodes[0].newRoom("between people", [2]string{"a", "b"})
	state := nodes[0].newRoom("computer", [2]string{room.Computer(1), "b"})
	for i, step := range []struct {
		now  room.Millis
		want []string
	}{{room.Second, nil}, {room.Minute, []string{state.WatchID}}, {room.Minute, nil}, {2 * room.Minute, []string{state.WatchID}}} {
		expect(t, "look "+strconv.Itoa(i), must(nodes[i%2].Shared().Overdue(step.now, 9)), step.want)
	}
	nodes[0].mustPlay(state, "b2")
	expect(t, "once it has moved", must(nodes[1].Shared().Overdue(room.Day, 9)), nil)
}

func TestANoticeIsReadOnceEvenIfItCommitsAfterALaterOne(t *testing.T) {
	nodes := twoNodes(t)
	reader, place := nodes[0].Shared(), ""
	read := func() (subjects []string) {
		notices, next, err := reader.Notices(place)
		succeed(t, err)
		for _, notice := range notices {
			subjects = append(subjects, notice.Subject)
		}
		place = next
		return subjects
	}
	read()
	slow := must(pgx.Connect(t.Context(), nodes[0].database))
	defer slow.Close(t.Context())
	must(slow.Exec(t.Context(), `BEGIN; INSERT INTO notices (posted, node, subject, body) VALUES (0, 'slow', 'earlier', 'x')`))
	succeed(t, nodes[1].Shared().Post([]store.Notice{{Subject: "later", Body: []byte("x")}}, nil))
	succeed(t, reader.Post([]store.Notice{{Subject: "its own", Body: []byte("x")}}, nil))
	expect(t, "at first", read(), []string{"later"})
	must(slow.Exec(t.Context(), `COMMIT`))
	expect(t, "then", read(), []string{"earlier"})
	expect(t, "in the end", read(), nil)
}

func TestAnUnfitDatabaseIsRefusedWithTheReason(t *testing.T) {
	newer := openDatabase(t, backing.Database(t)).database
	succeed(t, backing.Exec(newer, `INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, true)`))
	for url, reason := range map[string]string{
		newer: "format 999",
		backing.Database(t, "ENCODING LATIN1 TEMPLATE template0"): "LATIN1",
		"banmen:hunter2@nowhere":                                  "--database takes",
	} {
		if _, err := store.OpenShared(t.Context(), url, nil); err == nil || !strings.Contains(err.Error(), reason) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("got %v, want a word of %s", err, reason)
		}
	}
}

func TestMovesAreSyncedEvenWhereTheDatabaseSaysNotTo(t *testing.T) {
	url := backing.Database(t)
	succeed(t, backing.Exec(url, `DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET synchronous_commit = off', current_database()); END $$`))
	k := openDatabase(t, url)
	succeed(t, backing.Exec(url, `ALTER TABLE heads ADD CHECK (current_setting('synchronous_commit') = 'on')`))
	k.expectRoom(k.mustPlay(k.newRoom("room", [2]string{"a", "b"}), "b2a1"))
}

package store_test

import (
	"errors"
	"reflect"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

func TestWhateverARoomDoesIsReadBackAndFound(t *testing.T) {
	onBoth(t, func(t *testing.T, k kept) {
		ids := 0
		fresh := func() string { ids++; return strconv.Itoa(ids) }
		rapid.Check(t, func(t *rapid.T) {
			players := [2]string{fresh(), fresh()}
			state, finished := k.newRoom(fresh(), players), map[string]bool{}
			for range 30 {
				command := room.Command{
					Action:  rapid.SampledFrom([]room.Action{room.Move, room.Move, room.Move, room.Propose, room.Accept, room.Decline, room.Resign}).Draw(t, "action"),
					What:    rapid.SampledFrom([]room.Proposal{room.Takeback, room.Rematch}).Draw(t, "what"),
					Move:    rapid.SampledFrom(engine.SplitSquares("a1b1c1a2b2c2a3b3c3")).Draw(t, "move"),
					Player:  rapid.SampledFrom(players[:]).Draw(t, "player"),
					FreshID: fresh(), Rev: state.Rev, At: state.MovedAt + 1,
				}
				if event, refusal := state.Decide(command); refusal == nil {
					next := must(state.Apply(event))
					succeed(k.t, k.Append(event, &next))
					if state = next; state.Result.Counts() {
						finished[state.GameID] = true
					}
				}
			}
			if stored := must(k.Room(state.WatchID)); !stored.Same(state) {
				t.Fatalf("read %+v, not %+v", stored, state)
			}
			rooms, games := must(k.RoomsOf(k.t.Context(), players[0], 9)), must(k.Games(k.t.Context(), store.Filter{Player: players[1]}, "", 99))
			if (len(rooms) == 0) != (state.Status() == room.Over) || len(games) != len(finished) {
				t.Fatalf("found %d rooms and %d games, after %d games and with the room %s", len(rooms), len(games), len(finished), state.Status())
			}
		})
	})
}

func TestALongLogIsReadBackAtEveryLength(t *testing.T) {
	onBoth(t, func(t *testing.T, k kept) {
		state := k.mustPlay(k.newRoom("room", [2]string{"a", "b"}), "b2")
		for i := range 40 {
			event := []room.Event{{Kind: room.Offered, What: room.Draw}, {Kind: room.Rebuffed}}[i%2]
			next := must(state.Apply(event))
			succeed(t, k.Append(event, &next))
			state = next
			k.expectRoom(state)
		}
	})
}

func TestOnlyTheNewestInviteLeadsToARoomUntilItIsRemoved(t *testing.T) {
	onBoth(t, func(t *testing.T, k kept) {
		event := room.Event{Kind: room.Reinvited, ID: "new"}
		state := must(k.newRoom("old", [2]string{"a", ""}).Apply(event))
		succeed(t, k.Append(event, &state))
		expect(t, "the new invite", must(k.WatchID("new")), state.WatchID)
		for _, invite := range []string{"old", "nul\x00", "not UTF-8 \xff"} {
			expect(t, invite, second(k.WatchID(invite)), store.ErrNotFound)
		}
		succeed(t, k.RemoveRoom(state.WatchID))
		expect(t, "the removed room", second(k.afterCrash().Room(state.WatchID)), store.ErrNotFound)
	})
}

func TestAfterAFailedCommitTheRoomIsWhatTheDiskHas(t *testing.T) {
	errDisk := errors.New("disk error")
	for name, lands := range map[string]bool{"that did not land": false, "that landed": true} {
		t.Run(name, func(t *testing.T) {
			onBoth(t, func(t *testing.T, k kept) {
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
		})
	}
}

func TestAPlayersRoomsAndGamesIncludeTheLastEvent(t *testing.T) {
	onBoth(t, func(t *testing.T, k kept) {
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
	})
}

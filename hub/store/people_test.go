package store_test

import (
	"errors"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

func (k kept) newPlayer(id, name string) {
	k.t.Helper()
	succeed(k.t, k.CreatePlayer(protocol.Player{ID: id, Name: name}, "token of "+id, "Firefox"))
}

// race does something several times at once, and counts the times that it was not refused.
func race(t *testing.T, times int, refusal error, try func(i int) error) int {
	var group sync.WaitGroup
	var won atomic.Int64
	for i := range times {
		group.Go(func() {
			if err := try(i); err == nil {
				won.Add(1)
			} else if !errors.Is(err, refusal) {
				t.Error(err)
			}
		})
	}
	group.Wait()
	return int(won.Load())
}

func TestWhatOnlyOneMayHaveGoesToOneOfManyAtOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, k kept) {
		for i := range 8 {
			k.newPlayer("player"+strconv.Itoa(i), "盤面")
		}
		expect(t, "claims", race(t, 8, store.ErrTaken, func(i int) error {
			return k.Claim("player"+strconv.Itoa(i), "盤面", store.Secrets{Password: "hash"})
		}), 1)
		expect(t, "namesakes", len(must(k.Namesakes(t.Context(), "盤面"))), 8)

		succeed(t, k.CreateHandover("player0", "secret", time.Now().Add(time.Hour), false))
		expect(t, "handovers", race(t, 8, store.ErrNotFound, func(i int) error { return k.RedeemHandover("secret", strconv.Itoa(i), "") }), 1)
		expect(t, "sign-ins", len(must(k.SignIns(t.Context(), "player0"))), 2)

		night := store.Event{Name: "Club night", ID: "night"}
		succeed(t, k.SaveEvent(night, nil, nil))
		night.Rev++
		expect(t, "changes to an event", race(t, 8, store.ErrConflict, func(i int) error {
			return k.SaveEvent(night, map[string]string{strconv.Itoa(i): "Entrant"}, nil)
		}), 1)
		expect(t, "entrants", len(must(k.EventNames(t.Context(), "night"))), 1)
	})
}

func TestRatedGamesThatEndAtOnceAreEachCountedOnce(t *testing.T) {
	onBoth(t, func(t *testing.T, k kept) {
		for _, id := range []string{"winner", "loser"} {
			k.newPlayer(id, id)
			succeed(t, k.Claim(id, id, store.Secrets{}))
		}
		resignation := room.Event{Kind: room.Ended, Result: &room.Result{Winner: new(engine.First), Reason: room.ByResignation}}
		race(t, 8, nil, func(i int) error {
			id := strconv.Itoa(i)
			state := room.State{ID: id, WatchID: id, Seats: [2]string{"winner", "loser"}, Settings: room.Settings{Rated: true}}.Begin(onlyTicTacToe[0].Begin(), id, 0)
			return errors.Join(k.CreateRoom(state), k.Append(resignation, new(must(state.Apply(resignation)))))
		})
		leaders := must(k.Leaders(t.Context(), "tictactoe", true, 9))
		if len(leaders) != 2 || leaders[0].Player.ID != "winner" || leaders[0].Games != 8 || leaders[1].Games != 8 {
			t.Fatalf("the leaders are %+v", leaders)
		}
		expect(t, "the course", must(k.Progress(t.Context(), "winner", "tictactoe")).Rating, leaders[0].Rating)
	})
}

func TestChatIsCappedAndGoesWithItsSpeaker(t *testing.T) {
	onBoth(t, func(t *testing.T, k kept) {
		k.newPlayer("aki", "100%_Aki")
		race(t, store.ChatKept+5, nil, func(int) error { return second(k.SaveChat("room", protocol.Chat{Player: "aki", Text: "よろしく"})) })
		expect(t, "lines", len(must(k.Chat("room"))), store.ChatKept)
		expect(t, "found", must(k.FindPlayers(t.Context(), "%_aki", 9)), []string{"aki"})
		said := must(k.Personal(t.Context(), "aki"))["chat"][0]
		if _, dated := said["said_at"].(time.Time); said["text"] != "よろしく" || !dated {
			t.Errorf("the download has %v", said)
		}
		succeed(t, k.Forget("aki"))
		expect(t, "lines afterwards", len(must(k.Chat("room"))), 0)
		expect(t, "the token", second(k.PlayerByToken("token of aki")), store.ErrNotFound)
	})
}

func TestNoLineIsStoredForSomeoneBannedOrDeleted(t *testing.T) {
	onBoth(t, func(t *testing.T, k kept) {
		for player, turnOut := range map[string]func(string) error{"banned": k.Ban, "deleted": k.Forget} {
			k.newPlayer(player, player)
			succeed(t, turnOut(player))
			expect(t, player, second(k.SaveChat("room", protocol.Chat{Player: player, Text: "one more"})), store.ErrNotFound)
		}
		expect(t, "lines", len(must(k.Chat("room"))), 0)
	})
}

func TestOnlyWhatWasNeverPlayedExpires(t *testing.T) {
	onBoth(t, func(t *testing.T, k kept) {
		for _, id := range []string{"idle", "a", "b"} {
			k.newPlayer(id, id)
		}
		unplayed, played := k.newRoom("unplayed", [2]string{"idle", ""}), k.mustPlay(k.newRoom("played", [2]string{"a", "b"}), "b2")
		later := time.Now().AddDate(1, 0, 0)
		must(k.SaveCode("played", store.Code{Code: "BCDFGH", Expires: time.Now().Add(time.Hour)}))
		expect(t, "the code", must(k.InviteFor("BCDFGH")), "played")
		expect(t, "rooms", must(k.ExpireRooms(later, []string{unplayed.WatchID, played.WatchID})), []string{unplayed.WatchID})
		expect(t, "guests", must(k.ExpireGuests(later, must(k.StaleGuests(t.Context(), later)))), []string{"idle"})
		expect(t, "leftovers", must(k.ExpireLeftovers(later)), true)
		expect(t, "the code later on", second(k.InviteFor("BCDFGH")), store.ErrNotFound)
		k.expectRoom(played)
	})
}

package faulttest

import (
	"math"
	"math/rand/v2"
	"net/http"
	"testing"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/rating"
)

// ledger is one player's archived games and rating changes, as they download them.
type ledger struct {
	Games   []protocol.PersonalGame
	Changes []struct {
		Game   string `json:"game_id"`
		Rating float64
	} `json:"rating_changes"`
	standing rating.Standing
	latest   time.Time
}

func (l *ledger) nextIs(game protocol.PersonalGame) bool {
	return len(l.Changes) > 0 && l.Changes[0].Game == game.ID
}

// Everyone plays everyone at once, so that each rating depends on the order of games in different rooms.
func TestEveryRatedGameCountsOnceAndInOrderThroughKills(t *testing.T) {
	server := start(t)
	var players []*clienttest.Player
	var witnesses []*witness
	for _, name := range []string{"Aki", "Ren", "Jun", "Mao"} {
		player := clienttest.Claimed(t, server.URL(), name)
		for _, earlier := range players {
			witnesses = append(witnesses, witnessesAt(player.Invite(earlier, protocol.NewRoom{Game: "tictactoe", Rated: true}))...)
		}
		players = append(players, player)
	}
	random := rand.New(rand.NewPCG(3, 4))
	for range max(1, *kills/2) {
		killInPlay(t, server, witnesses, random)
	}

	ledgers, unrated := map[string]*ledger{}, map[string]protocol.PersonalGame{}
	for _, player := range players {
		ledgers[player.ID] = &ledger{standing: rating.Newcomer}
		must(t, player.Do(t.Context(), http.MethodGet, "/api/me/data", nil, ledgers[player.ID]))
		for _, game := range ledgers[player.ID].Games {
			unrated[game.ID] = game
		}
	}
	t.Logf("%d games", len(unrated))
	if len(unrated) == 0 {
		t.Fatal("no game was finished")
	}
	for before := 0; len(unrated) != before; {
		before = len(unrated)
		for id, game := range unrated {
			if pair := [2]*ledger{ledgers[game.Players[0].ID], ledgers[game.Players[1].ID]}; pair[0].nextIs(game) && pair[1].nextIs(game) {
				rateAgain(t, game, pair)
				delete(unrated, id)
			}
		}
	}
	for _, player := range players {
		l, shown := ledgers[player.ID], player.Profile().Ratings[0]
		if len(l.Changes) > 0 || shown.Games != len(l.Games) || l.standing.Games != len(l.Games) {
			t.Errorf("%d games are archived and %d rated, with %d changes left over", len(l.Games), shown.Games, len(l.Changes))
		}
	}
}

func rateAgain(t *testing.T, game protocol.PersonalGame, pair [2]*ledger) {
	for side, after := range rating.Play([2]rating.Standing{pair[0].standing, pair[1].standing}, game.Result.Points(engine.First), game.Ended) {
		l := pair[side]
		if math.Abs(after.Value-l.Changes[0].Rating) > 0.6 || game.Ended.Before(l.latest) {
			t.Fatalf("game %d, at %v after one at %v, left %v and not %v", after.Games, game.Ended, l.latest, l.Changes[0].Rating, after.Value)
		}
		l.standing, l.latest, l.Changes = after, game.Ended, l.Changes[1:]
	}
}

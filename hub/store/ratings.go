package store

import (
	"context"
	"errors"
	"math"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/rating"
	"github.com/banmen/banmen/hub/room"
)

const standingColumns = `rating, deviation, volatility, games, played_at`

// rateGame shares the transaction of the event that ends a game. So a game is rated exactly when its result is
// stored, and in that order, however late its room is folded.
func rateGame(db database, state *room.State, now time.Time) error {
	game := state.History.Rules().Name
	claimed, err := one(db, column[int], `SELECT count(*) FROM accounts WHERE player IN ($1, $2)`, state.Seats[0], state.Seats[1])
	if err != nil || claimed < len(state.Seats) { // One of them has deleted their name.
		return err
	}
	var before [2]rating.Standing
	for side, player := range state.Seats {
		if before[side], err = standing(db, player, game); err != nil {
			return err
		}
	}
	for side, after := range rating.Play(before, state.Result.Points(engine.First), now) {
		player, shown := state.Seats[side], show(after, now)
		err := db.run(`
			INSERT INTO ratings (player, game, `+standingColumns+`, settled_until) VALUES ($1, $2, $3, $4, $5, $6, $7, $8)
			ON CONFLICT (player, game) DO UPDATE SET rating = $3, deviation = $4, volatility = $5, games = $6, played_at = $7, settled_until = $8`,
			player, game, after.Value, after.Deviation, after.Volatility, after.Games, now.UnixMilli(), after.SettledUntil().UnixMilli())
		if err != nil {
			return err
		}
		err = db.run(`INSERT INTO rating_changes VALUES ($1, $2, $3, $4, $5, $6, $7, $8)`,
			player, game, after.Games, state.GameID, shown.Value, shown.Value-show(before[side], now).Value, shown.Provisional, now.UnixMilli())
		if err != nil {
			return err
		}
	}
	return nil
}

// Rating is a player's rating now, which for a newcomer is where everyone starts.
func (s *Store) Rating(player, game string) (protocol.Rating, error) {
	kept, err := standing(s.readers, player, game)
	return show(kept, time.Now()), err
}

// RatingAfter is what a rated game left a player with.
func (s *Store) RatingAfter(player, gameID string) (protocol.Rating, error) {
	return one(s.readers, func(rows row) (after protocol.Rating, err error) {
		err = rows.Scan(&after.Value, &after.Provisional, &after.Gain)
		return after, err
	}, `SELECT rating, provisional, gain FROM rating_changes WHERE game_id = $1 AND player = $2`, gameID, player)
}

// Leaders lists the best ratings at a game, among either the settled ones or the provisional.
func (s *Store) Leaders(ctx context.Context, game string, provisional bool, most int) ([]protocol.Leader, error) {
	return all(ctx, s.readers, func(rows row) (leader protocol.Leader, err error) {
		var value float64
		err = rows.Scan(append(playerFields(&leader.Player), &value, &leader.Games)...)
		leader.Rating = protocol.Rating{Value: int(math.Round(value)), Provisional: provisional}
		return leader, err
	}, `SELECT `+playerColumns+`, rating, games FROM ratings JOIN people ON id = player
		WHERE game = $1 AND (settled_until <= $2) = $3 ORDER BY rating DESC LIMIT $4`, game, time.Now().UnixMilli(), provisional, most)
}

// Progress is a player's rating at a game, with its course by days: single games could be told from anything finer.
func (s *Store) Progress(ctx context.Context, player, game string) (protocol.Progress, error) {
	kept, err := standing(s.readers, player, game)
	if err != nil {
		return protocol.Progress{}, err
	}
	days, err := all(ctx, s.readers, func(rows row) (day protocol.RatedDay, err error) {
		var played int64
		err = rows.Scan(&played, &day.Rating)
		day.Date = time.UnixMilli(played).UTC().Format(time.DateOnly)
		return day, err
	}, `SELECT played_at, rating FROM rating_changes WHERE player = $1 AND game = $2 AND number IN (
			SELECT max(number) FROM rating_changes WHERE player = $1 AND game = $2 GROUP BY played_at / 86400000
		) ORDER BY played_at`, player, game)
	return protocol.Progress{Game: game, Rating: show(kept, time.Now()), Games: kept.Games, Days: days}, err
}

func standing(db database, player, game string) (rating.Standing, error) {
	kept, err := one(db, func(rows row) (s rating.Standing, err error) {
		var played int64
		err = rows.Scan(&s.Value, &s.Deviation, &s.Volatility, &s.Games, &played)
		s.Last = time.UnixMilli(played)
		return s, err
	}, `SELECT `+standingColumns+` FROM ratings WHERE player = $1 AND game = $2`, player, game)
	if errors.Is(err, ErrNotFound) {
		return rating.Newcomer, nil
	}
	return kept, err
}

func show(s rating.Standing, now time.Time) protocol.Rating {
	return protocol.Rating{Value: int(math.Round(s.Value)), Provisional: !s.SettledUntil().After(now)}
}

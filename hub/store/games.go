package store

import (
	"context"
	"slices"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// Game is a finished game in the archive. Nothing in it leads to its room.
type Game struct {
	ID, Game string
	Players  [2]string
	Moves    string
	Winner   *engine.Side
	Reason   room.Reason
	Public   bool
	Ended    time.Time
	// Variant is the engine.Rules.ID of a game with a handicap, and Opening counts the first moves that were given.
	Variant string
	Opening int
}

// finishes reports whether an event ended a game with a result that counts.
func finishes(event room.Event, after *room.State) bool {
	return after.Result.Counts() && (event.Kind == room.Moved || event.Kind == room.Ended)
}

func finishedGame(state *room.State, at time.Time) Game {
	return Game{
		ID: state.GameID, Game: state.History.Rules().Name, Players: state.Seats, Moves: state.History.Transcript(),
		Winner: state.Result.Winner, Reason: state.Result.Reason, Public: state.Settings.Public, Ended: at,
		Variant: state.History.Rules().Variant(), Opening: state.Settings.Opening,
	}
}

// Filter picks among one player's games. Fields left empty pick everything.
type Filter struct {
	Player   string
	Game     string
	Opponent string
	// Result is "won", "drawn" or "lost".
	Result string
	// OnlyPublic leaves out the games of unlisted rooms.
	OnlyPublic bool
}

// Tally is a player's score against one opponent.
type Tally struct {
	Opponent         string
	Won, Drawn, Lost int
}

const gameColumns = `id, game, player0, player1, moves, winner, reason, public, ended_at, variant, opening`

// playersGames has the games that a Filter picks, given as $1 to $5. A game on one device is in it once, and
// is nobody's win or loss.
const playersGames = `
	WITH seen AS (
		SELECT *, player1 AS opponent, 0 AS side FROM games WHERE player0 = $1
		UNION ALL
		SELECT *, player0 AS opponent, 1 AS side FROM games WHERE player1 = $1 AND player0 != $1
	), judged AS (
		SELECT *, CASE WHEN opponent = $1 THEN '' WHEN winner IS NULL THEN 'drawn' WHEN winner = side THEN 'won' ELSE 'lost' END AS result
		FROM seen
	), picked AS (
		SELECT * FROM judged WHERE $2 IN ('', game) AND $3 IN ('', opponent) AND $4 IN ('', result) AND (public OR NOT $5)
	)`

// Game looks a finished game up by its id.
func (s *Store) Game(id string) (Game, error) {
	s.catchUp(func(u *unfolded) bool {
		return slices.ContainsFunc(u.finished, func(g Game) bool { return g.ID == id })
	})
	return one(s.readers, scanGame, `SELECT `+gameColumns+` FROM games WHERE id = $1`, id)
}

// Games lists a page of a player's games, the latest first. The page starts after the game with an id, if one is given.
func (s *Store) Games(ctx context.Context, filter Filter, after string, most int) ([]Game, error) {
	s.catchUp(finishedBy(filter.Player))
	last := Game{Ended: time.UnixMilli(1 << 60)}
	if after != "" {
		var err error
		if last, err = s.Game(after); err != nil {
			return nil, err
		}
	}
	return all(ctx, s.readers, scanGame,
		playersGames+` SELECT `+gameColumns+` FROM picked WHERE (ended_at, id) < ($6, $7) ORDER BY ended_at DESC, id DESC LIMIT $8`,
		filter.Player, filter.Game, filter.Opponent, filter.Result, filter.OnlyPublic, last.Ended.UnixMilli(), last.ID, most)
}

// Tallies scores a player's games by opponent, the most played first.
func (s *Store) Tallies(ctx context.Context, filter Filter, most int) ([]Tally, error) {
	s.catchUp(finishedBy(filter.Player))
	return all(ctx, s.readers, func(rows row) (tally Tally, err error) {
		err = rows.Scan(&tally.Opponent, &tally.Won, &tally.Drawn, &tally.Lost)
		return tally, err
	}, playersGames+`
		SELECT opponent, count(*) FILTER (WHERE result = 'won'), count(*) FILTER (WHERE result = 'drawn'), count(*) FILTER (WHERE result = 'lost')
		FROM picked WHERE opponent != $1 GROUP BY opponent ORDER BY count(*) DESC, max(ended_at) DESC LIMIT $6`,
		filter.Player, filter.Game, filter.Opponent, filter.Result, filter.OnlyPublic, most)
}

func finishedBy(player string) func(*unfolded) bool {
	seated := seating(player)
	return func(u *unfolded) bool { return len(u.finished) > 0 && seated(u) }
}

// saveGame replaces the ending of a practice game that was taken back and finished again.
func saveGame(db database, g Game) error {
	return db.run(`
		INSERT INTO games (`+gameColumns+`) VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11)
		ON CONFLICT (id) DO UPDATE SET moves = $5, winner = $6, reason = $7, ended_at = $9`,
		g.ID, g.Game, g.Players[0], g.Players[1], []byte(packer.Replace(g.Moves)), g.Winner, string(g.Reason), g.Public, g.Ended.UnixMilli(), g.Variant, g.Opening)
}

func scanGame(rows row) (Game, error) { return scanGameAnd(rows) }

// scanGameAnd reads a row that has more columns after gameColumns.
func scanGameAnd(rows row, more ...any) (g Game, err error) {
	var ended int64
	var packed []byte
	columns := []any{&g.ID, &g.Game, &g.Players[0], &g.Players[1], &packed, &g.Winner, &g.Reason, &g.Public, &ended, &g.Variant, &g.Opening}
	err = rows.Scan(append(columns, more...)...)
	g.Moves, g.Ended = unpacker.Replace(string(packed)), time.UnixMilli(ended)
	return g, err
}

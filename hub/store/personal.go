package store

import (
	"context"
	"strings"
	"time"
)

// personal is everything stored about a player, given as $1, apart from rooms and games, which hold only their id.
// A table with a column for a player joins in here: that covers their download, their deletion and their expiry.
var personal = []struct {
	// show selects the rows for the download, which has them under name. It must leave out secrets.
	name, show string
	erase      string
}{
	// The row stays, without the name, or a browser's first cookie would become this player again.
	{"profile", `SELECT id, name, created_at FROM players WHERE id = $1`, `UPDATE players SET name = '', name_key = '' WHERE id = $1`},
	{"devices", `SELECT device, made_at FROM tokens WHERE player = $1`, `DELETE FROM tokens WHERE player = $1`},
	{"handovers", `SELECT expires_at FROM handovers WHERE player = $1`, `DELETE FROM handovers WHERE player = $1`},
	{"chat", `SELECT text, phrase, said_at FROM chat WHERE player = $1 ORDER BY id`, `DELETE FROM chat WHERE player = $1`},
	{"claim", `SELECT claimed_at FROM accounts WHERE player = $1`, `DELETE FROM accounts WHERE player = $1`},
	{"ratings", `SELECT game, ` + standingColumns + ` FROM ratings WHERE player = $1`, `DELETE FROM ratings WHERE player = $1`},
	{"rating_changes", `SELECT game, game_id, rating, gain, played_at FROM rating_changes WHERE player = $1 ORDER BY game, number`, `DELETE FROM rating_changes WHERE player = $1`},
	{"events", `SELECT event, name FROM event_people WHERE player = $1`, `DELETE FROM event_people WHERE player = $1`},
	{"bans", `SELECT banned_at FROM bans WHERE player = $1`, `DELETE FROM bans WHERE player = $1`},
}

// Row is a stored row by column.
type Row map[string]any

// Personal is what is stored about a player, by kind.
func (s *Store) Personal(ctx context.Context, player string) (map[string][]Row, error) {
	kinds := map[string][]Row{}
	for _, kind := range personal {
		rows, err := all(ctx, s.readers, scanRow, kind.show, player)
		if err != nil {
			return nil, err
		}
		kinds[kind.name] = append([]Row{}, rows...)
	}
	return kinds, nil
}

// Forget deletes what is stored about a player. Their games stay, under an id that leads to nobody.
func (s *Store) Forget(player string) error {
	_, err := s.removeEach([]string{player}, seating(player), func(db database, player string) (bool, error) {
		return true, erasePersonal(db, player)
	})
	return err
}

func erasePersonal(db database, player string) error {
	for _, kind := range personal {
		if err := db.run(kind.erase, player); err != nil {
			return err
		}
	}
	return nil
}

func scanRow(rows row) (Row, error) {
	names, err := rows.Columns()
	if err != nil {
		return nil, err
	}
	values := make([]any, len(names))
	for i := range values {
		values[i] = &values[i]
	}
	if err := rows.Scan(values...); err != nil {
		return nil, err
	}
	named := Row{}
	for i, name := range names {
		named[name] = values[i]
		if milliseconds, isNumber := values[i].(int64); isNumber && strings.HasSuffix(name, "_at") {
			named[name] = time.UnixMilli(milliseconds).UTC()
		}
	}
	return named, nil
}

package store

import (
	"context"
	"crypto/sha256"
	"time"

	"github.com/banmen/banmen/hub/lookalike"
	"github.com/banmen/banmen/hub/protocol"
)

// Secrets are long and random, so a fast hash hides them well enough.
func hashed(secret string) []byte {
	hash := sha256.Sum256([]byte(secret))
	return hash[:]
}

// playerColumns are those of the view called people that playerFields takes.
const playerColumns = `id, name, bot, claimed`

// resetWindow is how long someone has to choose a password, once the host has given their name back.
const resetWindow = time.Hour

// CreatePlayer stores a player with a first token. It does nothing for a player who exists.
func (s *Store) CreatePlayer(player protocol.Player, token, device string) error {
	key := lookalike.Key(player.Name)
	return s.write(func(db database) error {
		created, err := db.exec(`INSERT INTO players (id, name, bot, created_at, idle_since, name_key) VALUES ($1, $2, $3, $4, $4, $5) ON CONFLICT DO NOTHING`,
			player.ID, player.Name, player.Bot, time.Now().UnixMilli(), key)
		if !created {
			return err
		}
		return saveToken(db, player.ID, token, device)
	})
}

// Player looks a player up by id.
func (s *Store) Player(id string) (protocol.Player, error) {
	return one(s.readers, scanPlayer, `SELECT `+playerColumns+` FROM people WHERE id = $1`, id)
}

// PlayerByToken finds whose token this is.
func (s *Store) PlayerByToken(token string) (protocol.Player, error) {
	return one(s.readers, scanPlayer, `SELECT `+playerColumns+` FROM tokens JOIN people ON id = player WHERE hash = $1`, hashed(token))
}

// Rename changes a player's name. A claimed one can only become a look-alike of itself: any other is ErrTaken.
func (s *Store) Rename(id, name string) error {
	return s.writeIf(ErrTaken, func(db database) (bool, error) {
		return one(db, column[bool], `SELECT count(*) = 0 FROM accounts WHERE player = $1 AND name_key != $2`, id, lookalike.Key(name))
	}, func(db database) error { return rename(db, id, name) })
}

func rename(db database, id, name string) error {
	return db.run(`UPDATE players SET name = $1, name_key = $2 WHERE id = $3`, name, lookalike.Key(name), id)
}

// RevokeToken makes a token useless, and with it any handover that its player had begun.
func (s *Store) RevokeToken(player, token string) error {
	return s.write(func(db database) error {
		if err := endHandover(db, player); err != nil {
			return err
		}
		return db.run(`DELETE FROM tokens WHERE hash = $1`, hashed(token))
	})
}

// CreateHandover stores a single-use secret for getting another token. It replaces the player's earlier one.
// A token from the host's handover can also set a new password.
func (s *Store) CreateHandover(player, secret string, expires time.Time, byHost bool) error {
	return s.writeOne(`
		INSERT INTO handovers (player, hash, expires_at, by_host) VALUES ($1, $2, $3, $4)
		ON CONFLICT (player) DO UPDATE SET hash = $2, expires_at = $3, by_host = $4`, player, hashed(secret), expires.UnixMilli(), byHost)
}

// HandoverPlayer finds who a secret would hand over, without using it up.
func (s *Store) HandoverPlayer(secret string) (protocol.Player, error) {
	return one(s.readers, scanPlayer, `SELECT `+playerColumns+` FROM handovers JOIN people ON id = player WHERE hash = $1 AND expires_at > $2`,
		hashed(secret), time.Now().UnixMilli())
}

// RedeemHandover uses a secret up, and gives its player the token.
func (s *Store) RedeemHandover(secret, token, device string) error {
	var player string
	var byHost bool
	return s.writeIf(ErrNotFound, func(db database) (bool, error) {
		player = ""
		err := db.each(context.Background(), func(rows row) error { return rows.Scan(&player, &byHost) },
			`DELETE FROM handovers WHERE hash = $1 AND expires_at > $2 RETURNING player, by_host`, hashed(secret), time.Now().UnixMilli())
		return player != "", err
	}, func(db database) error {
		if err := saveToken(db, player, token, device); err != nil || !byHost {
			return err
		}
		return db.run(`UPDATE tokens SET resets_until = $1 WHERE hash = $2`, time.Now().Add(resetWindow).UnixMilli(), hashed(token))
	})
}

func saveToken(db database, player, token, device string) error {
	return db.run(`INSERT INTO tokens (hash, player, device, made_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		hashed(token), player, device, time.Now().UnixMilli())
}

func scanPlayer(rows row) (player protocol.Player, err error) {
	err = rows.Scan(playerFields(&player)...)
	return player, err
}

func playerFields(p *protocol.Player) []any { return []any{&p.ID, &p.Name, &p.Bot, &p.Claimed} }

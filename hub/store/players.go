package store

import (
	"crypto/sha256"
	"database/sql"
	"time"

	"github.com/banmen/banmen/hub/protocol"
)

// Secrets are long and random, so a fast hash hides them well enough.
func hashed(secret string) []byte {
	hash := sha256.Sum256([]byte(secret))
	return hash[:]
}

// CreatePlayer stores a player with a first token. It does nothing for a player who exists.
func (s *Store) CreatePlayer(player protocol.Player, token string) error {
	return s.write(func(db *database) error {
		created, err := db.exec(`INSERT INTO players (id, name, bot, created_at, idle_since) VALUES ($1, $2, $3, $4, $4) ON CONFLICT DO NOTHING`,
			player.ID, player.Name, player.Bot, time.Now().UnixMilli())
		if !created {
			return err
		}
		return saveToken(db, player.ID, token)
	})
}

// Player looks a player up by id.
func (s *Store) Player(id string) (protocol.Player, error) {
	return one(s.readers, scanPlayer, `SELECT id, name, bot FROM players WHERE id = $1`, id)
}

// PlayerByToken finds whose token this is.
func (s *Store) PlayerByToken(token string) (protocol.Player, error) {
	return one(s.readers, scanPlayer, `SELECT id, name, bot FROM tokens JOIN players ON id = player WHERE hash = $1`, hashed(token))
}

// Rename changes a player's name.
func (s *Store) Rename(id, name string) error {
	return s.writeOne(`UPDATE players SET name = $1 WHERE id = $2`, name, id)
}

// RevokeToken makes a token useless, and with it any handover that its player had begun.
func (s *Store) RevokeToken(player, token string) error {
	return s.write(func(db *database) error {
		if err := db.run(`DELETE FROM handovers WHERE player = $1`, player); err != nil {
			return err
		}
		return db.run(`DELETE FROM tokens WHERE hash = $1`, hashed(token))
	})
}

// CreateHandover stores a single-use secret for getting another token. It replaces the player's earlier one.
func (s *Store) CreateHandover(player, secret string, expires time.Time) error {
	return s.writeOne(`
		INSERT INTO handovers (player, hash, expires_at) VALUES ($1, $2, $3)
		ON CONFLICT (player) DO UPDATE SET hash = $2, expires_at = $3`, player, hashed(secret), expires.UnixMilli())
}

// HandoverPlayer finds who a secret would hand over, without using it up.
func (s *Store) HandoverPlayer(secret string) (protocol.Player, error) {
	return one(s.readers, scanPlayer, `SELECT id, name, bot FROM handovers JOIN players ON id = player WHERE hash = $1 AND expires_at > $2`,
		hashed(secret), time.Now().UnixMilli())
}

// RedeemHandover uses a secret up, and gives its player the token.
func (s *Store) RedeemHandover(secret, token string) error {
	var player string
	err := s.write(func(db *database) (err error) {
		player, err = one(db, column[string], `DELETE FROM handovers WHERE hash = $1 AND expires_at > $2 RETURNING player`,
			hashed(secret), time.Now().UnixMilli())
		if err != nil {
			return unlessMissing(err)
		}
		return saveToken(db, player, token)
	})
	if err == nil && player == "" {
		return ErrNotFound
	}
	return err
}

func saveToken(db *database, player, token string) error {
	return db.run(`INSERT INTO tokens (hash, player) VALUES ($1, $2) ON CONFLICT DO NOTHING`, hashed(token), player)
}

func scanPlayer(rows *sql.Rows) (player protocol.Player, err error) {
	err = rows.Scan(&player.ID, &player.Name, &player.Bot)
	return player, err
}

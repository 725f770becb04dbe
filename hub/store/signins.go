package store

import (
	"context"
	"encoding/hex"
	"time"

	"github.com/banmen/banmen/hub/protocol"
)

// mostSignIns is how many tokens an account keeps. A new one pushes the oldest out.
const mostSignIns = 50

// SignInID names a token without giving it away.
func SignInID(token string) string { return hex.EncodeToString(hashed(token)) }

// SignIn gives an account another token.
func (s *Store) SignIn(account Account, token, device string) error {
	return s.writeIf(ErrNotFound, func(db database) (bool, error) {
		return one(db, column[bool], `SELECT count(*) > 0 FROM accounts WHERE player = $1 AND password = $2`, account.Player, account.Password)
	}, func(db database) error {
		err := db.run(`DELETE FROM tokens WHERE player = $1 AND hash NOT IN (SELECT hash FROM tokens WHERE player = $1 ORDER BY made_at DESC LIMIT $2)`,
			account.Player, mostSignIns-1)
		if err != nil {
			return err
		}
		return saveToken(db, account.Player, token, device)
	})
}

// SignIns lists a player's tokens, the newest first.
func (s *Store) SignIns(ctx context.Context, player string) ([]protocol.SignIn, error) {
	return all(ctx, s.readers, func(rows row) (signIn protocol.SignIn, err error) {
		var hash []byte
		var made int64
		err = rows.Scan(&hash, &signIn.Device, &made)
		signIn.ID, signIn.Since = hex.EncodeToString(hash), time.UnixMilli(made).UTC()
		return signIn, err
	}, `SELECT hash, device, made_at FROM tokens WHERE player = $1 ORDER BY made_at DESC`, player)
}

// EndSignIn makes one of a player's tokens useless, and with it any handover that it may have begun.
func (s *Store) EndSignIn(player, id string) error {
	hash, _ := hex.DecodeString(id) // Anything else is the id of none.
	return s.writeIf(ErrNotFound, func(db database) (bool, error) {
		return db.exec(`DELETE FROM tokens WHERE player = $1 AND hash = $2`, player, hash)
	}, func(db database) error { return endHandover(db, player) })
}

// EndOtherSignIns is EndSignIn for every token but one.
func (s *Store) EndOtherSignIns(player, kept string) error {
	return s.write(func(db database) error { return endSignIns(db, player, kept) })
}

// MayReset reports whether the host has just given a token out, so that it needs no password to set a new one.
func (s *Store) MayReset(token string) (bool, error) {
	return one(s.readers, column[bool], `SELECT count(*) > 0 FROM tokens WHERE hash = $1 AND resets_until > $2`, hashed(token), time.Now().UnixMilli())
}

func endSignIns(db database, player, kept string) error {
	if err := endHandover(db, player); err != nil {
		return err
	}
	return db.run(`DELETE FROM tokens WHERE player = $1 AND hash != $2`, player, hashed(kept))
}

func endHandover(db database, player string) error {
	return db.run(`DELETE FROM handovers WHERE player = $1`, player)
}

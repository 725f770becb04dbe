package store

import (
	"context"
	"errors"
	"time"

	"github.com/banmen/banmen/hub/lookalike"
)

// ErrTaken refuses a name that looks like a claimed one, or a second claim by one player.
var ErrTaken = errors.New("taken")

// Account is a claimed name.
type Account struct {
	Player string
	// Password is a hash. Writes that depend on it take the Account, and find nothing if it has changed since.
	Password string
}

// Secrets are what an account is kept by: a password's hash, and a recovery code as it was shown.
type Secrets struct{ Password, Recovery string }

// Claim gives a player a name for good.
func (s *Store) Claim(player, name string, secrets Secrets) error {
	return s.writeIf(ErrTaken, func(db database) (bool, error) {
		return db.exec(`INSERT INTO accounts SELECT id, $2, $3, $4, $5 FROM players WHERE id = $1 ON CONFLICT DO NOTHING`,
			player, lookalike.Key(name), secrets.Password, hashed(secrets.Recovery), time.Now().UnixMilli())
	}, func(db database) error { return rename(db, player, name) })
}

// Account finds who has claimed a name, or one that looks like it.
func (s *Store) Account(name string) (Account, error) {
	return one(s.readers, scanAccount, `SELECT player, password FROM accounts WHERE name_key = $1`, lookalike.Key(name))
}

// AccountByRecovery finds a player's account, given its recovery code.
func (s *Store) AccountByRecovery(player, code string) (Account, error) {
	return one(s.readers, scanAccount, `SELECT player, password FROM accounts WHERE player = $1 AND recovery = $2`, player, hashed(code))
}

// Namesakes lists the ids of the players whose names look like this one.
func (s *Store) Namesakes(ctx context.Context, name string) ([]string, error) {
	return all(ctx, s.readers, column[string], `SELECT id FROM players WHERE name_key = $1`, lookalike.Key(name))
}

// SetSecrets replaces an account's secrets, and leaves it signed in with one token only, which may be new.
func (s *Store) SetSecrets(account Account, secrets Secrets, token, device string) error {
	return s.writeIf(ErrNotFound, func(db database) (bool, error) {
		return db.exec(`UPDATE accounts SET password = $1, recovery = $2 WHERE player = $3 AND password = $4`,
			secrets.Password, hashed(secrets.Recovery), account.Player, account.Password)
	}, func(db database) error {
		if err := endSignIns(db, account.Player, token); err != nil {
			return err
		}
		if err := saveToken(db, account.Player, token, device); err != nil {
			return err
		}
		return db.run(`UPDATE tokens SET resets_until = 0 WHERE player = $1`, account.Player)
	})
}

func scanAccount(rows row) (account Account, err error) {
	err = rows.Scan(&account.Player, &account.Password)
	return account, err
}

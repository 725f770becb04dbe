package store

import (
	"time"
)

// Code is a short, short-lived name for an invite.
type Code struct {
	Code    string
	Expires time.Time
}

// SaveCode stores a code for an invite, unless that code is in use.
func (s *Store) SaveCode(invite string, code Code) (saved bool, err error) {
	err = s.write(func(db database) (err error) {
		saved, err = db.exec(`
			INSERT INTO codes (code, invite, expires_at) VALUES ($1, $2, $3)
			ON CONFLICT (code) DO UPDATE SET invite = $2, expires_at = $3 WHERE codes.expires_at < $4`,
			code.Code, invite, code.Expires.UnixMilli(), time.Now().UnixMilli())
		return err
	})
	return saved, err
}

// CodeFor finds an invite's code that is still good at a time.
func (s *Store) CodeFor(invite string, goodAt time.Time) (Code, error) {
	return one(s.readers, func(rows row) (code Code, err error) {
		var expires int64
		err = rows.Scan(&code.Code, &expires)
		code.Expires = time.UnixMilli(expires)
		return code, err
	}, `SELECT code, expires_at FROM codes WHERE invite = $1 AND expires_at > $2 ORDER BY expires_at DESC LIMIT 1`, invite, goodAt.UnixMilli())
}

// EventFor finds the event behind a code that has not expired.
func (s *Store) EventFor(code string) (string, error) {
	return one(s.readers, column[string], `SELECT invite FROM codes JOIN events ON id = invite WHERE code = $1 AND expires_at > $2`,
		code, time.Now().UnixMilli())
}

// InviteFor finds the invite behind a code, if neither has expired.
func (s *Store) InviteFor(code string) (string, error) {
	return one(s.readers, column[string], `SELECT invite FROM codes JOIN invites ON id = invite WHERE code = $1 AND expires_at > $2`,
		code, time.Now().UnixMilli())
}

package store

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/banmen/banmen/hub/room"
)

// Policy is what the host has decided for the whole server.
type Policy struct {
	ChatOff bool
	// PassSalt and PassHash stand for the passphrase, and are empty unless the server is private.
	PassSalt, PassHash []byte
	Banned             map[string]bool
}

// Policy reads the host's decisions.
func (s *Store) Policy(ctx context.Context) (Policy, error) {
	policy, err := one(s.readers, func(rows row) (p Policy, err error) {
		err = rows.Scan(&p.ChatOff, &p.PassSalt, &p.PassHash)
		return p, err
	}, `SELECT chat_off, pass_salt, pass_hash FROM policy`)
	if err != nil {
		return policy, err
	}
	banned, err := all(ctx, s.readers, column[string], `SELECT player FROM bans`)
	policy.Banned = map[string]bool{}
	for _, player := range banned {
		policy.Banned[player] = true
	}
	return policy, err
}

// SetChatOff turns chat off or on.
func (s *Store) SetChatOff(off bool) error { return s.writeOne(`UPDATE policy SET chat_off = $1`, off) }

// SetPass replaces what stands for the passphrase.
func (s *Store) SetPass(salt, hash []byte) error {
	return s.writeOne(`UPDATE policy SET pass_salt = $1, pass_hash = $2`, salt, hash)
}

// Ban keeps a player out, and deletes their chat.
func (s *Store) Ban(player string) error {
	return s.write(func(db database) error {
		if err := db.run(`DELETE FROM chat WHERE player = $1`, player); err != nil {
			return err
		}
		return db.run(`INSERT INTO bans (player, banned_at) VALUES ($1, $2) ON CONFLICT DO NOTHING`, player, time.Now().UnixMilli())
	})
}

// Unban lets a player back in.
func (s *Store) Unban(player string) error {
	return s.writeOne(`DELETE FROM bans WHERE player = $1`, player)
}

// OngoingRooms lists rooms whose game is not over, the most recently active first. As with RoomsOf, moves may be missing.
func (s *Store) OngoingRooms(ctx context.Context, most int) ([]room.State, error) {
	ongoing := func(u *unfolded) bool { return u.state.Status() != room.Over }
	recent := s.journal.states(ongoing)
	folded, err := all(ctx, s.readers, s.scanRoom, `SELECT state FROM rooms WHERE ongoing ORDER BY active_at DESC LIMIT $1`, most)
	folded = slices.DeleteFunc(folded, func(state room.State) bool { return s.journal.latest(state.WatchID) != nil })
	states := slices.Concat(recent, folded)
	return states[:min(len(states), most)], err
}

var likeEscaper = strings.NewReplacer(`\`, `\\`, `%`, `\%`, `_`, `\_`)

// FindPlayers lists the ids of the players with a text as their id or in their name, the newest first.
func (s *Store) FindPlayers(ctx context.Context, text string, most int) ([]string, error) {
	// Joined to a name, the pattern takes its collation, so both are lowered alike whatever the database's locale.
	return all(ctx, s.readers, column[string], `
		SELECT id FROM players WHERE id = $1 OR lower(name) LIKE lower(substr(name, 1, 0) || $2) ESCAPE '\'
		ORDER BY created_at DESC LIMIT $3`,
		text, "%"+likeEscaper.Replace(text)+"%", most)
}

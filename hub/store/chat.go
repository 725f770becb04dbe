package store

import (
	"context"
	"time"

	"github.com/banmen/banmen/hub/protocol"
)

// ChatKept is how many lines a room keeps from its players, and how many from its spectators.
const ChatKept = 40

// SaveChat stores a line and gives its id. It gives ErrNotFound for a speaker who is banned or deleted, whose socket
// may not have been closed yet.
func (s *Store) SaveChat(watchID string, line protocol.Chat) (id int64, err error) {
	err = s.writeIf(ErrNotFound, func(db database) (_ bool, err error) {
		id, err = one(db, column[int64], `
			INSERT INTO chat (room, player, text, phrase, spectator, said_at) SELECT $1, id, $3, $4, $5, $6 FROM players
			WHERE id = $2 AND name != '' AND NOT EXISTS (SELECT 1 FROM bans WHERE player = $2) RETURNING id`,
			watchID, line.Player, line.Text, line.Phrase, line.Spectator, time.Now().UnixMilli())
		return err == nil, unlessMissing(err)
	}, func(db database) error {
		return db.run(`
			DELETE FROM chat WHERE id = (SELECT id FROM chat WHERE room = $1 AND spectator = $2 ORDER BY id DESC LIMIT 1 OFFSET $3)`,
			watchID, line.Spectator, ChatKept)
	})
	return id, err
}

// Chat is a room's stored lines, oldest first, under their speakers' present names.
func (s *Store) Chat(watchID string) ([]protocol.Chat, error) {
	return all(context.Background(), s.readers, func(rows row) (protocol.Chat, error) {
		line := protocol.Chat{Type: protocol.TypeChat}
		err := rows.Scan(&line.ID, &line.Player, &line.Name, &line.Text, &line.Phrase, &line.Spectator)
		return line, err
	}, `SELECT chat.id, player, name, text, phrase, spectator FROM chat JOIN people ON people.id = player WHERE room = $1 ORDER BY chat.id`,
		watchID)
}

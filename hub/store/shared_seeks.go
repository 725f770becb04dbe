package store

import (
	"context"

	"github.com/banmen/banmen/hub/room"
)

// mostSeeksRead is how many of those who have waited longest a seek can choose from.
const mostSeeksRead = 200

// Seek is a player waiting for quick play on some node. Only seeks of one kind can suit each other.
type Seek struct {
	ID, Player, Kind string
	Since            room.Millis
	Terms            []byte
}

// SaveSeek replaces a player's earlier seek, on whichever node.
func (s *Shared) SaveSeek(seek Seek) error {
	return s.store.faults.around(func() error {
		return s.common.run(`
			INSERT INTO seeks (player, id, node, kind, since, terms) VALUES ($1, $2, $3, $4, $5, $6)
			ON CONFLICT (player) DO UPDATE SET id = $2, node = $3, kind = $4, since = $5, terms = $6`,
			seek.Player, seek.ID, s.Node, seek.Kind, seek.Since, seek.Terms)
	})
}

// Rivals gives the terms of the seeks of one's own kind, the oldest first and with one's own, or none if that has ended.
func (s *Shared) Rivals(id string) ([][]byte, error) {
	return all(context.Background(), s.common, column[[]byte], `
		SELECT other.terms FROM seeks AS own, LATERAL (
			SELECT terms FROM seeks JOIN nodes ON nodes.id = node WHERE kind = own.kind ORDER BY since LIMIT $2
		) AS other WHERE own.id = $1`, id, mostSeeksRead)
}

// EndSeeks ends all of some seeks, or none if one has ended already.
func (s *Shared) EndSeeks(ids ...string) (ended bool, err error) {
	return s.common.exec(`
		WITH found AS MATERIALIZED (SELECT id FROM seeks WHERE id = ANY($1) ORDER BY id FOR UPDATE)
		DELETE FROM seeks WHERE id = ANY($1) AND (SELECT count(*) FROM found) = cardinality($1)`, ids)
}

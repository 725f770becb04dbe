package store

import (
	"context"

	"github.com/banmen/banmen/hub/room"
)

// Lease is how long a silent node's pins and seeks still count. It runs on the rooms' clock, so an outage of the
// whole cluster ends nobody's.
const Lease = 4 * room.Second

// Beat moves the rooms' clock on by the time since any node last did, but by no more than a limit, and reads it.
// Only the database's own clock counts, so those of the nodes may differ.
func (s *Shared) Beat(longestGap room.Millis) (now room.Millis, err error) {
	err = s.store.faults.around(func() (err error) {
		now, err = one(s.urgent, column[room.Millis], `
			UPDATE heartbeat SET uptime = uptime + least(greatest(at - beaten_at, 0), $1), beaten_at = at
			FROM (SELECT 0) AS once, LATERAL (SELECT (extract(epoch FROM clock_timestamp()) * 1000)::bigint AS at) AS wall
			RETURNING uptime`, longestGap)
		return err
	})
	return now, err
}

// Renew extends this node's lease. If that had lapsed, whatever it had pinned is gone, even with an error.
func (s *Shared) Renew() (lapsed bool, err error) {
	if had, err := s.urgent.exec(`UPDATE nodes SET seen = uptime FROM heartbeat WHERE id = $1`, s.Node); had || err != nil {
		return false, err
	}
	return true, s.urgent.run(`INSERT INTO nodes SELECT $1, uptime FROM heartbeat`, s.Node)
}

// Tidy clears up after nodes whose leases have run out, and after this one if it is leaving. It posts a notice
// without a body for each pin that it takes down.
func (s *Shared) Tidy(ctx context.Context, leaving bool) error {
	_, err := all(ctx, s.common, column[int], `
		WITH gone AS (
			DELETE FROM nodes WHERE seen < (SELECT uptime FROM heartbeat) - $1 OR $2 AND id = $3 RETURNING id
		), unpinned AS (
			DELETE FROM pins WHERE node IN (SELECT id FROM gone) RETURNING node, subject
		), unsought AS (
			DELETE FROM seeks WHERE node IN (SELECT id FROM gone)
		), forgotten AS (
			DELETE FROM notices WHERE posted < (SELECT uptime FROM heartbeat) - $4
		)
		INSERT INTO notices (posted, node, subject, body) SELECT uptime, node, subject, '' FROM unpinned, heartbeat`,
		Lease, leaving, s.Node, NoticeLife)
	return err
}

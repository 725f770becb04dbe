package store

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/banmen/banmen/hub/room"
)

// NoticeLife is how long a notice waits for a node that is out of touch.
const NoticeLife = 2 * room.Minute

// Notice is something that one node tells the others. Without a body, it says that the subject's pins have changed.
type Notice struct {
	Subject string
	Body    []byte
}

// Post stores notices, and replaces this node's pins on some subjects. An empty pin is taken down.
func (s *Shared) Post(notices []Notice, pins map[string][]byte) error {
	var subjects, pinned []string
	var bodies, notes [][]byte
	for _, notice := range notices {
		subjects, bodies = append(subjects, notice.Subject), append(bodies, notice.Body)
	}
	for subject, note := range pins {
		subjects, bodies = append(subjects, subject), append(bodies, []byte{})
		pinned, notes = append(pinned, subject), append(notes, note)
	}
	return s.common.transact(pgx.ReadCommitted, func(db database) error {
		_ = db.run(`DELETE FROM pins WHERE node = $1 AND subject = ANY($2)`, s.Node, pinned) // The commit gives any error.
		_ = db.run(`
			INSERT INTO pins SELECT subject, id, body FROM unnest($2::text[], $3::bytea[]) AS pin (subject, body), nodes
			WHERE id = $1 AND body != '' FOR KEY SHARE OF nodes`, s.Node, pinned, notes)
		return db.run(`
			INSERT INTO notices (posted, node, subject, body)
			SELECT uptime, $1, subject, body FROM unnest($2::text[], $3::bytea[]) AS notice (subject, body), heartbeat`, s.Node, subjects, bodies)
	})
}

// Pins reads what the other nodes have pinned on a subject.
func (s *Shared) Pins(subject string) ([][]byte, error) {
	return all(context.Background(), s.common, column[[]byte],
		`SELECT body FROM pins JOIN nodes ON id = node WHERE subject = $1 AND node != $2 ORDER BY node`, subject, s.Node)
}

// Notices reads each of the other nodes' notices since a place, and gives the next place. The empty place is now.
// Those restored from another server's dump may seem to come from the future, and are passed over.
func (s *Shared) Notices(since string) (notices []Notice, next string, err error) {
	err = s.common.each(context.Background(), func(rows row) error {
		var notice Notice
		err := rows.Scan(&next, &notice.Subject, &notice.Body)
		if notice.Subject != "" {
			notices = append(notices, notice)
		}
		return err
	}, `SELECT now::text, coalesce(subject, ''), body
		FROM pg_current_snapshot() AS now CROSS JOIN coalesce(nullif($1, '')::pg_snapshot, now) AS since
		LEFT JOIN notices ON xid >= pg_snapshot_xmin(since) AND NOT pg_visible_in_snapshot(xid, since)
			AND pg_visible_in_snapshot(xid, now) AND node != $2
		ORDER BY id`, since, s.Node)
	if err != nil {
		return nil, since, err
	}
	return notices, next, nil
}

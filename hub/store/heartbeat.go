package store

import "github.com/banmen/banmen/hub/room"

// Beat stores the time on the rooms' clock. Like any write, it also lets the store fold what is due.
func (s *Store) Beat(uptime room.Millis) error {
	return s.write(func(db database) error { return saveUptime(db, uptime) })
}

// Uptime is the latest time stored, from which the rooms' clock goes on after a start.
func (s *Store) Uptime() (room.Millis, error) {
	s.journal.mu.Lock()
	lastEvent := s.journal.uptime
	s.journal.mu.Unlock()
	lastBeat, err := one(s.readers, column[room.Millis], `SELECT uptime FROM heartbeat`)
	return max(lastBeat, lastEvent), err
}

func saveUptime(db database, uptime room.Millis) error {
	return db.run(`UPDATE heartbeat SET uptime = $1 WHERE uptime < $1`, int64(uptime))
}

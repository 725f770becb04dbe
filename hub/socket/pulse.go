package socket

import "time"

// Silence is counted in pings rather than in time, so a server that slept drops nobody on waking.
const (
	pingEvery      = 10 * time.Second
	mostUnanswered = 3
)

type pulse struct {
	timer      *time.Timer
	unanswered int
	// pingedAt is zero unless a ping awaits its pong.
	pingedAt, heardAt time.Time
	// roundTrips has the last two that were measured.
	roundTrips [2]time.Duration
}

func (s *Socket) startPulse() {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.heardAt = time.Now()
	s.timer = time.AfterFunc(pingEvery, s.beat)
	s.conn.SetPongHandler(s.ponged)
}

func (s *Socket) beat() {
	s.mu.Lock()
	dead := s.closing || s.unanswered >= mostUnanswered
	if !dead {
		s.unanswered++
		s.timer.Reset(pingEvery)
	}
	s.mu.Unlock()
	if dead {
		s.conn.Close()
		return
	}
	s.Ping()
}

// Ping measures a round trip now.
func (s *Socket) Ping() {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closing {
		s.ping, s.pingedAt = true, time.Now()
		s.wakeWriter()
	}
}

func (s *Socket) ponged(string) error {
	s.heard()
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.pingedAt.IsZero() {
		s.roundTrips = [2]time.Duration{time.Since(s.pingedAt), s.roundTrips[0]}
		s.pingedAt = time.Time{}
	}
	return nil
}

// heard notes a sign of life, and reports whether the socket still takes messages.
func (s *Socket) heard() (open bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unanswered, s.heardAt = 0, time.Now()
	return !s.closing
}

// RoundTrip is the shorter of the last two, so that one slow pong earns nothing. It is 0 before the first.
func (s *Socket) RoundTrip() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.roundTrips[1] == 0 {
		return s.roundTrips[0]
	}
	return min(s.roundTrips[0], s.roundTrips[1])
}

// Responds reports whether the peer has shown a sign of life in the last moments, or does within as many when pinged.
func (s *Socket) Responds() bool {
	const moments = 3 * time.Second
	asked := time.Now()
	for pinged := false; time.Since(asked) < moments; pinged = true {
		s.mu.Lock()
		closing, heardAt := s.closing, s.heardAt
		s.mu.Unlock()
		if closing || asked.Sub(heardAt) < moments {
			return !closing
		}
		if !pinged {
			s.Ping()
		}
		time.Sleep(10 * time.Millisecond)
	}
	return false
}

package store

import (
	"time"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/engine"
)

// SaveReview keeps the finished review of a game.
func (s *Store) SaveReview(history engine.History, verdicts []engine.Verdict) error {
	encoded, err := json.Marshal(verdicts)
	if err != nil {
		return err
	}
	return s.writeOne(`INSERT INTO reviews (game, moves, verdicts, made_at) VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING`,
		history.Rules().ID(), history.Transcript(), encoded, time.Now().UnixMilli())
}

// Review finds a game's stored review.
func (s *Store) Review(history engine.History) (verdicts []engine.Verdict, err error) {
	encoded, err := one(s.readers, column[[]byte], `SELECT verdicts FROM reviews WHERE game = $1 AND moves = $2`,
		history.Rules().ID(), history.Transcript())
	if err == nil {
		err = json.Unmarshal(encoded, &verdicts)
	}
	return verdicts, err
}

package terminal

import (
	"context"
	"iter"
)

// arrival is a value or an error from another goroutine.
type arrival[T any] struct {
	value T
	err   error
}

// feed moves a sequence that blocks onto a goroutine.
func feed[T any](ctx context.Context, values iter.Seq2[T, error]) <-chan arrival[T] {
	arrivals := make(chan arrival[T])
	go func() {
		for value, err := range values {
			select {
			case arrivals <- arrival[T]{value, err}:
			case <-ctx.Done():
				return
			}
		}
	}()
	return arrivals
}

func (s *Screen) lines(yield func(string, error) bool) {
	for {
		if line, err := s.readLine(); !yield(line, err) || err != nil {
			return
		}
	}
}

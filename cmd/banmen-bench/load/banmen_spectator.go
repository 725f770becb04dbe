package load

import (
	"bytes"
	"errors"
	"sync"

	"github.com/banmen/banmen/hub/protocol"
)

// stands decode a snapshot once for all of a room's spectators. The peers' spectators decode nothing, and a load that is
// busy decoding is late to see the opponent's move.
type stands struct {
	script Script

	mu       sync.Mutex
	snapshot []byte
	steps    int
}

var errNoSnapshot = errors.New("not a snapshot")

func (s *stands) stepsIn(frame []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if bytes.Equal(frame, s.snapshot) {
		return s.steps, nil
	}
	message, err := protocol.ParseMessage(frame)
	if err != nil {
		return 0, err
	}
	snapshot, ok := message.(*protocol.Snapshot)
	if !ok {
		return 0, errNoSnapshot
	}
	steps, err := s.script.stepsIn(snapshot)
	if err == nil {
		s.snapshot, s.steps = bytes.Clone(frame), steps
	}
	return steps, err
}

type spectatorSocket struct {
	plainSocket
	stands *stands
}

func (s *spectatorSocket) Next() (int, error) {
	for {
		frame, err := s.read()
		if err != nil {
			return 0, err
		}
		if steps, err := s.stands.stepsIn(frame); !errors.Is(err, errNoSnapshot) {
			return steps, err
		}
	}
}

func (*spectatorSocket) Send(Step) error { return errors.ErrUnsupported }

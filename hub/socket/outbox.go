package socket

import (
	"bytes"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/hub/protocol"
)

// mostQueued leaves room for a room's whole stored chat.
const mostQueued = 256

// Snapshot is an encoded message that supersedes those with a lower Serial. Every viewer gets the same one.
type Snapshot struct {
	Serial uint64
	Data   []byte
}

type outbox struct {
	snapshot *Snapshot
	serial   uint64
	// preface goes ahead of the snapshot, unless it is the same as the one sent last.
	preface, sentPreface []byte
	queue                [][]byte
	ping                 bool
	farewell             []byte

	writing, closing bool
}

// Show replaces the unsent snapshot, together with a preface for this viewer alone, so that the two never disagree.
func (s *Socket) Show(snapshot *Snapshot, preface []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if !s.closing && snapshot.Serial > s.serial {
		s.snapshot, s.serial, s.preface = snapshot, snapshot.Serial, preface
		s.wakeWriter()
	}
}

// Send queues a message that must not be skipped. A peer that lets the queue fill is told to come back.
func (s *Socket) Send(message []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	switch {
	case s.closing:
	case len(s.queue) >= mostQueued:
		s.queue = nil
		s.close(protocol.CloseTryAgain, "too far behind")
	default:
		s.queue = append(s.queue, message)
		s.wakeWriter()
	}
}

// Close sends what is waiting, then a close code. The socket has closed within closeWait.
func (s *Socket) Close(code int, reason string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.close(code, reason)
}

func (s *Socket) close(code int, reason string) {
	if !s.closing {
		s.closing, s.farewell = true, websocket.FormatCloseMessage(code, reason)
		s.timer.Reset(closeWait)
		s.wakeWriter()
	}
}

func (s *Socket) wakeWriter() {
	if !s.writing {
		s.writing = true
		s.writers.add(s)
	}
}

func (s *Socket) write() {
	for {
		kind, data, more := s.takeNext()
		if !more {
			return
		}
		if s.conn.WriteMessage(kind, data) != nil {
			// Reading ends with the connection. Until then, writing stays set, so nothing else is tried.
			s.conn.Close()
			return
		}
	}
}

func (s *Socket) takeNext() (kind int, data []byte, more bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	kind = websocket.TextMessage
	switch {
	case s.ping:
		kind, s.ping = websocket.PingMessage, false
	case s.snapshot != nil && !bytes.Equal(s.preface, s.sentPreface):
		data, s.sentPreface = s.preface, s.preface
	case s.snapshot != nil:
		data, s.snapshot = s.snapshot.Data, nil
	case len(s.queue) > 0:
		if data, s.queue = s.queue[0], s.queue[1:]; len(s.queue) == 0 {
			s.queue = nil
		}
	case s.farewell != nil:
		kind, data, s.farewell = websocket.CloseMessage, s.farewell, nil
	default:
		s.writing = false
	}
	return kind, data, s.writing
}

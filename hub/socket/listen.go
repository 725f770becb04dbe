package socket

import (
	"bytes"
	"errors"
	"io"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/hub/protocol"
)

// The answer to a ping from here: a whole, empty, masked pong frame. The four bytes of its mask follow these.
const (
	pongHead   = "\x8a\x80"
	pongLength = len(pongHead) + 4
)

var frames = sync.Pool{New: func() any { return new(bytes.Buffer) }}

type listener struct {
	handle func(protocol.Request, error)
	closed func()
}

// Serve returns at once. It hands each message to handle, one at a time, and in the end calls closed. Call it only once.
func (s *Socket) Serve(handle func(protocol.Request, error), closed func()) {
	s.listener = listener{handle: handle, closed: closed}
	go s.await()
}

// Listen is Serve for a caller that would rather wait.
func (s *Socket) Listen(handle func(protocol.Request, error)) {
	closed := make(chan struct{})
	s.Serve(handle, func() { close(closed) })
	<-closed
}

// await deals with one frame, and leaves the next to a new goroutine. A stack that has grown hardly shrinks again, and
// it would be most of what an idle socket costs. Waiting here, not deep in gorilla, fits in the smallest.
func (s *Socket) await() {
	head, err := s.input.Peek(len(pongHead))
	switch {
	case err != nil:
	case string(head) == pongHead: // Gorilla would take it too, but then wait for a message.
		if _, err = s.input.Discard(pongLength); err == nil {
			err = s.ponged("")
		}
	default:
		err = s.receive()
	}
	if err != nil {
		s.finish(err)
		return
	}
	go s.await()
}

func (s *Socket) receive() error {
	growStack[[8 << 10]byte](false, 0)
	kind, reader, err := s.conn.NextReader()
	if err != nil {
		return err
	}
	frame := frames.Get().(*bytes.Buffer)
	frame.Reset()
	if _, err := frame.ReadFrom(reader); err != nil {
		return err
	}
	if s.heard() {
		s.handle(parse(kind, frame))
	}
	return nil
}

// parse gives the frame back to its pool.
func parse(kind int, frame *bytes.Buffer) (protocol.Request, error) {
	defer frames.Put(frame)
	request, err := protocol.ParseRequest(frame.Bytes())
	if kind != websocket.TextMessage {
		err = protocol.ErrNotJSON
	}
	return request, err
}

func (s *Socket) finish(cause error) {
	defer s.closed()
	s.mu.Lock()
	s.closing, s.farewell, s.queue, s.snapshot = true, nil, nil, nil
	s.timer.Stop()
	s.mu.Unlock()
	if errors.Is(cause, websocket.ErrReadLimit) {
		// Closing with input unread resets the connection, which can cost the peer the close code.
		raw := s.conn.NetConn()
		if halves, ok := raw.(interface{ CloseWrite() error }); ok {
			_ = halves.CloseWrite() // A browser reports the code only once this end has closed.
		}
		_ = raw.SetReadDeadline(time.Now().Add(closeWait))
		_, _ = io.CopyN(io.Discard, raw, 16<<20)
	}
	s.conn.Close()
}

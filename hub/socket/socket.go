// Package socket is a WebSocket that no sender ever waits on.
//
// It holds only its newest unsent snapshot and a bounded queue of other messages, has a writing goroutine only
// while there is something to write, and notices a peer that has gone silent.
package socket

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/hub/protocol"
)

// closeWait is how long a peer has to take its last messages and answer a close.
const closeWait = 2 * time.Second

var upgrader = websocket.Upgrader{
	ReadBufferSize:  128,
	WriteBufferSize: 2048,
	WriteBufferPool: &sync.Pool{},
	// The caller has checked: only it knows the addresses that the site goes by.
	CheckOrigin: func(*http.Request) bool { return true },
}

var frames = sync.Pool{New: func() any { return new(bytes.Buffer) }}

// Socket is one connection. Its methods are safe for concurrent use, apart from Listen.
type Socket struct {
	conn  *websocket.Conn
	aside sync.WaitGroup

	mu sync.Mutex
	outbox
	pulse
}

// Upgrade takes over a request whose origin has been checked. On failure, it has already replied.
func Upgrade(w http.ResponseWriter, r *http.Request) (*Socket, error) {
	conn, err := upgrader.Upgrade(w, r, nil)
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(protocol.MaxFrame)
	s := &Socket{conn: conn}
	s.startPulse()
	return s, nil
}

// Listen hands each message to handle, one at a time, until the socket has closed.
func (s *Socket) Listen(handle func(protocol.Request, error)) {
	for {
		kind, reader, err := s.conn.NextReader()
		if err != nil {
			s.finish(err)
			return
		}
		frame := frames.Get().(*bytes.Buffer)
		frame.Reset()
		if _, err := frame.ReadFrom(reader); err != nil {
			s.finish(err)
			return
		}
		if s.heard() {
			s.Aside(func() { handle(parse(kind, frame)) })
		}
	}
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
	s.mu.Lock()
	s.closing, s.farewell, s.queue, s.snapshot = true, nil, nil, nil
	s.timer.Stop()
	s.mu.Unlock()
	if errors.Is(cause, websocket.ErrReadLimit) {
		// Closing with input unread resets the connection, which can cost the peer the close code.
		raw := s.conn.NetConn()
		_ = raw.SetReadDeadline(time.Now().Add(closeWait))
		_, _ = io.CopyN(io.Discard, raw, 16<<20)
	}
	s.conn.Close()
}

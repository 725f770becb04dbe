package load

import (
	"bytes"
	"context"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/hub/client"
)

var dialer = websocket.Dialer{HandshakeTimeout: patience, ReadBufferSize: 1024, WriteBufferPool: &sync.Pool{}}

// plainSocket leaves frames undecoded. A peer sends one for each step and skips none, so counting them is enough.
type plainSocket struct {
	conn    *websocket.Conn
	frame   bytes.Buffer
	steps   atomic.Int64
	writing sync.Mutex
}

func (s *plainSocket) dial(ctx context.Context, address string) error {
	conn, response, err := dialer.DialContext(ctx, "ws"+strings.TrimPrefix(address, "http"), nil)
	if err == nil {
		s.conn = conn
		response.Body.Close()
	}
	return err
}

func (s *plainSocket) read() ([]byte, error) {
	_, reader, err := s.conn.NextReader()
	if err != nil {
		return nil, err
	}
	s.frame.Reset()
	_, err = s.frame.ReadFrom(reader)
	return s.frame.Bytes(), err
}

func (s *plainSocket) write(kind int, frame []byte) error {
	s.writing.Lock()
	defer s.writing.Unlock()
	return s.conn.WriteMessage(kind, frame)
}

func (s *plainSocket) Close() error { return s.conn.Close() }

func post(ctx context.Context, server, path string, body map[string]any, reply any) error {
	return (&client.Client{Server: server, HTTP: HTTP}).Do(ctx, http.MethodPost, path, body, reply)
}

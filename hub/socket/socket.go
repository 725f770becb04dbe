// Package socket is a WebSocket that no sender ever waits on.
//
// It holds only its newest unsent snapshot and a bounded queue of other messages, has no goroutine for
// writing, and notices a peer that has gone silent.
package socket

import (
	"bufio"
	"net"
	"net/http"
	"sync"
	"time"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/hub/protocol"
)

// closeWait is how long a peer has to take its last messages and answer a close.
const closeWait = 2 * time.Second

// inputSize is the least read buffer that gorilla adopts. With less, or with a ReadBufferSize, it would make its own.
const inputSize = 257

var upgrader = websocket.Upgrader{
	WriteBufferSize: 2048,
	WriteBufferPool: &sync.Pool{},
	// The caller has checked: only it knows the addresses that the site goes by.
	CheckOrigin: func(*http.Request) bool { return true },
}

// Socket is one connection. Its methods are safe for concurrent use.
type Socket struct {
	conn  *websocket.Conn
	input *bufio.Reader
	listener

	writers *Writers
	// behind is the next in the writers' queue, whose mu guards it.
	behind *Socket

	mu sync.Mutex
	outbox
	pulse
}

// Upgrade takes over a request whose origin has been checked. On failure, it has already replied.
func Upgrade(w http.ResponseWriter, r *http.Request, writers *Writers) (*Socket, error) {
	hijacked := &hijacker{ResponseWriter: w}
	conn, err := upgrader.Upgrade(hijacked, r, nil)
	if err != nil {
		return nil, err
	}
	conn.SetReadLimit(protocol.MaxFrame)
	s := &Socket{conn: conn, input: hijacked.input, writers: writers}
	s.startPulse()
	return s, nil
}

// hijacker gives gorilla a small read buffer that the socket can look into as well.
type hijacker struct {
	http.ResponseWriter
	input *bufio.Reader
}

func (h *hijacker) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(h.ResponseWriter).Hijack()
	// Gorilla refuses a peer that has sent frames already, if it is left to see them.
	if err == nil && buffers.Reader.Buffered() == 0 {
		h.input = bufio.NewReaderSize(conn, inputSize)
		buffers.Reader = h.input
	}
	return conn, buffers, err
}

package simulation

import (
	"bufio"
	"net"
	"net/http"
	"net/http/httptest"
	"sync"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/protocol"
)

// viewer is one tab. Its socket is a pipe with no buffer, so a tab that stops reading blocks its writer at once.
type viewer struct {
	room   *watched
	person hub.Visitor

	mu   sync.Mutex
	conn *websocket.Conn
	// stalled is non-nil while the tab reads nothing.
	stalled chan struct{}
	seat    *protocol.Seat
	// unchecked has each snapshot since the last check, and latest the newest on this socket.
	unchecked []sighting
	latest    *protocol.Snapshot
}

type sighting struct {
	seat     *protocol.Seat
	snapshot *protocol.Snapshot
}

type hijackable struct {
	http.ResponseWriter
	conn net.Conn
}

func (h hijackable) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	return h.conn, bufio.NewReadWriter(bufio.NewReader(h.conn), bufio.NewWriter(h.conn)), nil
}

func (v *viewer) connect(h *hub.Hub) error {
	near, far := net.Pipe()
	go func() {
		request, err := http.ReadRequest(bufio.NewReader(far))
		if err != nil || h.JoinRoom(hijackable{httptest.NewRecorder(), far}, request, v.person, hub.Door{ID: v.room.invite}) != nil {
			far.Close()
		}
	}()
	dialer := websocket.Dialer{NetDial: func(string, string) (net.Conn, error) { return near, nil }}
	conn, reply, err := dialer.Dial("ws://pipe", nil)
	if err != nil {
		return err
	}
	reply.Body.Close()
	v.mu.Lock()
	defer v.mu.Unlock()
	v.conn, v.seat, v.latest = conn, nil, nil
	go v.read(conn)
	return nil
}

func (v *viewer) read(conn *websocket.Conn) {
	for {
		_, frame, err := conn.ReadMessage()
		if stalled := v.receive(conn, frame, err); stalled != nil {
			<-stalled
		}
		if err != nil {
			conn.Close()
			return
		}
	}
}

func (v *viewer) receive(conn *websocket.Conn, frame []byte, err error) (stalled chan struct{}) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.conn != conn {
		return nil
	}
	if err != nil {
		v.conn = nil
		return nil
	}
	message, _ := protocol.ParseMessage(frame)
	switch m := message.(type) {
	case *protocol.Seat:
		v.seat = m
	case *protocol.Snapshot:
		v.latest, v.unchecked = m, append(v.unchecked, sighting{v.seat, m})
	}
	return v.stalled
}

// live gives the tab's socket and what it shows, if it is connected and reading.
func (v *viewer) live() (*websocket.Conn, *protocol.Snapshot) {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.stalled != nil {
		return nil, nil
	}
	return v.conn, v.latest
}

func (v *viewer) takeUnchecked() (sightings []sighting) {
	v.mu.Lock()
	defer v.mu.Unlock()
	sightings, v.unchecked = v.unchecked, nil
	return sightings
}

func (v *viewer) stall() {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.stalled == nil && v.conn != nil {
		v.stalled = make(chan struct{})
	}
}

func (v *viewer) resume() {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.stalled != nil {
		close(v.stalled)
		v.stalled = nil
	}
}

func (v *viewer) disconnect() {
	v.resume()
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.conn != nil {
		v.conn.Close()
		v.conn = nil
	}
}

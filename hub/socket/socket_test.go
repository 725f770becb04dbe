package socket_test

import (
	"bytes"
	"fmt"
	"net/http"
	"net/http/httptest"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/socket"
)

var writers socket.Writers

// connect gives both ends of a real socket. The server's end hands what it hears to handle.
func connect(t *testing.T, handle func(protocol.Request, error)) (*socket.Socket, *websocket.Conn) {
	t.Helper()
	upgraded := make(chan *socket.Socket, 1)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s, err := socket.Upgrade(w, r, &writers); err == nil {
			upgraded <- s
			s.Listen(handle)
		}
	}))
	t.Cleanup(server.Close)
	peer, response, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(server.URL, "http"), nil)
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	t.Cleanup(func() { peer.Close() })
	_ = peer.SetReadDeadline(time.Now().Add(time.Minute))
	return <-upgraded, peer
}

// stall leaves the socket's writer in the middle of a message that the kernel has no room for.
func stall(t *testing.T, s *socket.Socket, peer *websocket.Conn) {
	t.Helper()
	s.Send(bytes.Repeat([]byte("x"), 32<<20))
	if _, _, err := peer.NextReader(); err != nil {
		t.Fatal(err)
	}
}

func expect(t *testing.T, peer *websocket.Conn, messages ...string) {
	t.Helper()
	for _, want := range messages {
		if _, got, err := peer.ReadMessage(); string(got) != want {
			t.Fatalf("got %.40q, %v; want %q", got, err, want)
		}
	}
}

func snapshot(serial uint64) *socket.Snapshot {
	return &socket.Snapshot{Serial: serial, Data: fmt.Append(nil, "snapshot ", serial)}
}

func TestASlowReaderHoldsNobodyUpAndGetsTheNewestSnapshotWithItsOwnPreface(t *testing.T) {
	s, peer := connect(t, nil)
	stall(t, s, peer)
	s.Show(snapshot(1), []byte("spectator"))
	s.Send([]byte("chat"))
	s.Show(snapshot(3), []byte("player"))
	s.Show(snapshot(2), []byte("spectator"))
	expect(t, peer, "player", "snapshot 3", "chat")

	s.Show(snapshot(4), []byte("player"))
	expect(t, peer, "snapshot 4")
}

func TestClosingSendsWhatIsWaitingFirstAndNothingAfter(t *testing.T) {
	s, peer := connect(t, nil)
	s.Send([]byte("last"))
	s.Close(protocol.CloseGone, "gone")
	s.Send([]byte("too late"))
	expect(t, peer, "last")
	if _, _, err := peer.ReadMessage(); !websocket.IsCloseError(err, protocol.CloseGone) {
		t.Error(err)
	}
}

func TestAReaderWhoLetsTheQueueFillIsDroppedWithoutIt(t *testing.T) {
	s, peer := connect(t, nil)
	stall(t, s, peer)
	for range 1000 {
		s.Send([]byte("chat"))
	}
	// The close code comes only to a reader who catches up in time.
	_, message, err := peer.ReadMessage()
	if !websocket.IsCloseError(err, protocol.CloseTryAgain, websocket.CloseAbnormalClosure) {
		t.Errorf("got %q, %v", message, err)
	}
}

func TestStalledPeersHoldUpNoOtherSocketsWrites(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // So all of them are queued before any is served.
	var sockets [4]*socket.Socket
	var lastPeer *websocket.Conn
	for i := range sockets {
		sockets[i], lastPeer = connect(t, nil)
	}
	flood := make([]byte, 32<<20)
	for _, s := range sockets[:3] {
		s.Send(flood)
	}
	sockets[3].Send([]byte("through"))
	expect(t, lastPeer, "through")
}

func TestMessagesAreHandledOneAtATimeInOrder(t *testing.T) {
	const count = 200
	var heard []int
	done := make(chan struct{})
	_, peer := connect(t, func(request protocol.Request, _ error) {
		if heard = append(heard, *request.Rev); len(heard) == count {
			close(done)
		}
	})
	for rev := range count {
		if err := peer.WriteJSON(protocol.Request{Rev: &rev}); err != nil {
			t.Fatal(err)
		}
	}
	<-done
	for want, rev := range heard {
		if rev != want {
			t.Fatalf("heard %v", heard)
		}
	}
}

func TestControlFramesBetweenMessagesLoseNone(t *testing.T) {
	heard := make(chan string)
	_, peer := connect(t, func(request protocol.Request, _ error) { heard <- request.Text })
	controls := []struct {
		kind int
		data string
	}{{websocket.PongMessage, ""}, {websocket.PongMessage, "unasked"}, {websocket.PingMessage, ""}}
	for _, control := range controls {
		want := fmt.Sprint(control)
		for range 100 { // Enough that some straddle the end of the read buffer.
			if err := peer.WriteMessage(control.kind, []byte(control.data)); err != nil {
				t.Fatal(err)
			}
		}
		if err := peer.WriteJSON(protocol.Request{Text: want}); err != nil {
			t.Fatal(err)
		}
		if got := <-heard; got != want {
			t.Errorf("heard %q, want %q", got, want)
		}
	}
}

func TestAPongGivesARoundTripAndLeavesNoStackWaitingInGorilla(t *testing.T) {
	s, peer := connect(t, nil)
	s.Ping()
	s.Send([]byte("after the ping"))
	expect(t, peer, "after the ping")
	for giveUp := time.Now().Add(time.Minute); s.RoundTrip() == 0; time.Sleep(time.Millisecond) {
		if time.Now().After(giveUp) {
			t.Fatal("the pong went unnoticed")
		}
	}
	stacks := make([]byte, 1<<20)
	if stacks = stacks[:runtime.Stack(stacks, true)]; bytes.Contains(stacks, []byte("NextReader")) {
		t.Errorf("%s", stacks)
	}
}

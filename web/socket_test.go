package web_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/webtest"
)

// rawSocket is for what the Go client would never do.
func rawSocket(t *testing.T, site *webtest.Site, place client.Place, player *clienttest.Player) *websocket.Conn {
	t.Helper()
	conn, reply, err := websocket.DefaultDialer.Dial("ws"+strings.TrimPrefix(site.URL, "http")+string(place), http.Header{"Authorization": {"Bearer " + player.Token}})
	if err != nil {
		t.Fatal(err)
	}
	reply.Body.Close()
	t.Cleanup(func() { conn.Close() })
	return conn
}

// readUntil gives the first frame that has some text, or else how the socket ended.
func readUntil(conn *websocket.Conn, text string) (string, error) {
	for {
		if _, frame, err := conn.ReadMessage(); err != nil || strings.Contains(string(frame), text) {
			return string(frame), err
		}
	}
}

func TestNonsenseIsRefusedAndOnlyAnOversizedFrameClosesTheSocket(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, ticTacToe)
	conn := rawSocket(t, site, client.Room(table.ID), table.Players[0])
	for frame, echo := range map[string]string{
		``: `{"type":""}`, `[1]`: `{"type":""}`, `null`: `{"type":""}`, `{"type":"move"`: `{"type":`, "{\"type\":\"chat\",\"text\":\"\xff\"}": `{"type":"chat"}`,
		`{"type":"dance","rev":3}`:              `{"type":"dance","rev":3}`,
		`{"type":"move","move":"b2","rev":"0"}`: `{"type":"move"}`,
		`{"type":"move","move":5,"rev":0}`:      `{"type":"move","rev":0}`,
		`{"type":"offer","what":"tea"}`:         `{"type":"offer"}`,
		strings.Repeat("[", protocol.MaxFrame):  `{"type":""}`,
	} {
		_ = conn.WriteMessage(websocket.TextMessage, []byte(frame))
		if got, err := readUntil(conn, `"error"`); !strings.Contains(got, `"code":"bad_message"`) || !strings.Contains(got, `"refused":`+echo) {
			t.Errorf("%.40q: %s, %v", frame, got, err)
		}
	}
	_ = conn.WriteMessage(websocket.TextMessage, []byte(`{"type":"ping","unknown":{}}`))
	if _, err := readUntil(conn, `{"type":"pong"}`); err != nil {
		t.Fatal(err)
	}

	_ = conn.WriteMessage(websocket.TextMessage, make([]byte, 1<<20))
	if _, err := readUntil(conn, "never"); !websocket.IsCloseError(err, websocket.CloseMessageTooBig) {
		t.Errorf("a large frame gave %v", err)
	}
}

func TestALinkComesBackAfterARestartAndGivesUpOnARoomThatIsGone(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, ticTacToe)
	link, connections := table.Players[0].Follow(client.Room(table.ID)), 0
	for message, err := range link.Messages(t.Context()) {
		if err != nil {
			t.Fatal(err)
		}
		if offline, ok := message.(*client.Offline); ok && !websocket.IsCloseError(offline.Cause, protocol.CloseRestart) {
			t.Errorf("went offline with %v", offline.Cause)
		}
		if _, online := message.(*client.Online); online {
			if connections++; connections == 1 {
				_ = link.Send(protocol.Request{Type: "sync"})
			} else {
				_ = link.Send(client.Move("b2", 0))
			}
		}
		if _, settled := message.(*protocol.Error); settled {
			site.Restart()
		}
		if snapshot, ok := message.(*protocol.Snapshot); ok && snapshot.Moves == "b2" {
			break
		}
	}
	for _, err := range table.Players[0].Follow(client.Room("nowhere")).Messages(t.Context()) {
		expectCode(t, err, "not_found")
	}
}

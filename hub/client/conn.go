package client

import (
	"bytes"
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// The server pings every 10 s, so a longer silence means that the connection is dead.
const longestSilence = 15 * time.Second

var dialer = websocket.Dialer{
	Proxy:            http.ProxyFromEnvironment,
	HandshakeTimeout: 10 * time.Second,
	ReadBufferSize:   1024,
	WriteBufferPool:  &sync.Pool{},
}

// Place is where a socket leads.
type Place string

// Lobby is the list of public rooms, quick play and challenges to bots.
const Lobby Place = "/api/lobby/ws"

// Room is the room with an invite's id.
func Room(id string) Place { return Place("/r/" + url.PathEscape(id) + "/ws") }

// Watch is the board behind a watch link's id.
func Watch(id string) Place { return Place("/w/" + url.PathEscape(id) + "/ws") }

// Event is a club event: it says when that has changed, and where the player is to play.
func Event(id string) Place { return Place("/e/" + url.PathEscape(id) + "/ws") }

// Conn is one socket. Call Next from one goroutine, and often: that is what answers the server's pings.
// Any goroutine may send.
type Conn struct {
	socket  *websocket.Conn
	frame   bytes.Buffer
	writing sync.Mutex
}

// Dial opens a socket. In a room, the first two messages are the seat and a snapshot.
func (c *Client) Dial(ctx context.Context, place Place) (*Conn, error) {
	address := "ws" + strings.TrimPrefix(c.address(string(place)), "http")
	socket, response, err := dialer.DialContext(ctx, address, c.header())
	if response != nil {
		defer response.Body.Close()
	}
	if errors.Is(err, websocket.ErrBadHandshake) {
		return nil, refusal(response)
	}
	if err != nil {
		return nil, err
	}
	conn := &Conn{socket: socket}
	pong := socket.PingHandler()
	socket.SetPingHandler(func(data string) error { return errors.Join(conn.expectLife(), pong(data)) })
	return conn, nil
}

func (c *Conn) expectLife() error { return c.socket.SetReadDeadline(time.Now().Add(longestSilence)) }

// Next waits for the next message that this package knows: a pointer to protocol's Seat, Snapshot, Chat, Error,
// Lobby, Seeking, Paired, EventNews or Place. Once the server has closed the socket, the error is a *[websocket.CloseError].
func (c *Conn) Next() (any, error) {
	for {
		if err := c.expectLife(); err != nil {
			return nil, err
		}
		_, reader, err := c.socket.NextReader()
		if err != nil {
			return nil, err
		}
		c.frame.Reset()
		if _, err := c.frame.ReadFrom(reader); err != nil {
			return nil, err
		}
		if message, err := protocol.ParseMessage(c.frame.Bytes()); message != nil || err != nil {
			return message, err
		}
	}
}

// Send sends a message. If the server refuses it, an Error comes from Next.
func (c *Conn) Send(request protocol.Request) error {
	data, err := json.Marshal(request)
	if err != nil {
		return err
	}
	c.writing.Lock()
	defer c.writing.Unlock()
	return c.socket.WriteMessage(websocket.TextMessage, data)
}

// Close drops the connection, and makes Next return.
func (c *Conn) Close() error { return c.socket.Close() }

// Move is the message that plays a move in the position with a rev.
func Move(move string, rev int) protocol.Request {
	return protocol.Request{Type: string(room.Move), Move: &move, Rev: &rev}
}

// Act is the message for an action that needs nothing more, such as room.Sit or room.Resign.
func Act(action room.Action) protocol.Request { return protocol.Request{Type: string(action)} }

// About is the message that makes, accepts, declines or withdraws an offer.
func About(action room.Action, what room.Proposal) protocol.Request {
	return protocol.Request{Type: string(action), What: what}
}

// Say is the message for a line of chat.
func Say(text string) protocol.Request { return protocol.Request{Type: protocol.TypeChat, Text: text} }

package client

import (
	"context"
	"errors"
	"iter"
	"math/rand/v2"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/hub/protocol"
)

// The wait before reconnecting doubles between these, with jitter, so that a crowd does not come back all at once.
const (
	firstRetry   = 200 * time.Millisecond
	longestRetry = 5 * time.Second
)

// ErrOffline refuses to send while a Link is reconnecting. Nothing is queued: it could land in a later position.
var ErrOffline = errors.New("not connected")

// Online is among a Link's messages each time that it connects.
type Online struct{}

// Offline is among a Link's messages each time that it loses its connection.
type Offline struct{ Cause error }

// Link is a socket that comes back by itself.
type Link struct {
	client *Client
	place  Place
	conn   atomic.Pointer[Conn]
}

// Follow makes a link, which connects once its Messages are read.
func (c *Client) Follow(place Place) *Link { return &Link{client: c, place: place} }

// Messages yields what [Conn.Next] does, and *Online and *Offline. It ends with an error when ctx does, or when coming
// back cannot help: the room is gone, or the token is refused.
func (l *Link) Messages(ctx context.Context) iter.Seq2[any, error] {
	return func(yield func(any, error) bool) {
		wait := firstRetry
		for first := true; ; first = false {
			conn, err := l.client.Dial(ctx, l.place)
			if err == nil {
				wait = firstRetry
				if err = l.relay(ctx, conn, yield); err == nil {
					return
				}
			}
			switch {
			case ctx.Err() != nil:
				yield(nil, ctx.Err())
				return
			case hopeless(err):
				yield(nil, err)
				return
			case (first || conn != nil) && !yield(&Offline{Cause: err}, nil):
				return
			}
			select {
			case <-ctx.Done():
			case <-time.After(wait/2 + rand.N(wait/2)):
			}
			wait = min(2*wait, longestRetry)
		}
	}
}

// relay gives nil only when the reader has had enough.
func (l *Link) relay(ctx context.Context, conn *Conn, yield func(any, error) bool) (err error) {
	defer conn.Close()
	defer context.AfterFunc(ctx, func() { conn.Close() })()
	l.conn.Store(conn)
	defer l.conn.Store(nil)
	var message any = &Online{}
	for err == nil && yield(message, nil) {
		message, err = conn.Next()
	}
	return err
}

func hopeless(err error) bool {
	if refused, ok := errors.AsType[*protocol.Error](err); ok {
		return refused.Code != "unavailable" && refused.Code != "rate_limited" && refused.Code != "internal"
	}
	return websocket.IsCloseError(err, protocol.CloseGone)
}

// Send is [Conn.Send] on the present connection. Any goroutine may call it.
func (l *Link) Send(request protocol.Request) error {
	if conn := l.conn.Load(); conn != nil {
		return conn.Send(request)
	}
	return ErrOffline
}

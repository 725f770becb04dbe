package clienttest

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
)

// patience only bounds a test that is failing anyway.
const patience = 30 * time.Second

// Viewer is a socket, with what the test has read from it so far.
type Viewer struct {
	*client.Conn
	Seat     *protocol.Seat
	Snapshot *protocol.Snapshot
	Chat     []*protocol.Chat

	t testing.TB
	// inbox has messages, then the error that ended the socket.
	inbox chan any
}

// Connect opens a socket that stays open, answering pings, until the test ends.
func (p *Player) Connect(place client.Place) *Viewer {
	p.t.Helper()
	conn, err := p.Dial(context.Background(), place)
	if err != nil {
		p.t.Fatal(err)
	}
	p.t.Cleanup(func() { conn.Close() })
	v := &Viewer{Conn: conn, t: p.t, inbox: make(chan any, 4096)}
	go func() {
		for {
			message, err := conn.Next()
			if err != nil {
				v.inbox <- closed{err}
				return
			}
			v.inbox <- message
		}
	}()
	return v
}

type closed struct{ cause error }

// Do sends a message.
func (v *Viewer) Do(request protocol.Request) {
	v.t.Helper()
	if err := v.Send(request); err != nil {
		v.t.Fatal(err)
	}
}

// Next reads on to the next message of a type. A refusal or a close on the way fails the test.
func (v *Viewer) Next[Message any]() Message {
	v.t.Helper()
	for {
		var message any
		select {
		case message = <-v.inbox:
		case <-time.After(patience):
			v.t.Fatalf("no %T came; the last snapshot was %+v", *new(Message), v.Snapshot)
		}
		unwelcome := false
		switch m := message.(type) {
		case *protocol.Seat:
			v.Seat = m
		case *protocol.Snapshot:
			v.Snapshot = m
		case *protocol.Chat:
			v.Chat = append(v.Chat, m)
		case *protocol.Error, closed:
			unwelcome = true
		}
		if wanted, ok := message.(Message); ok {
			return wanted
		}
		if unwelcome {
			v.t.Fatalf("while waiting for a %T: %+v", *new(Message), message)
		}
	}
}

// Await gives the first snapshot that is wanted, which may be the last one read.
func (v *Viewer) Await(wanted func(*protocol.Snapshot) bool) *protocol.Snapshot {
	v.t.Helper()
	for v.Snapshot == nil || !wanted(v.Snapshot) {
		v.Next[*protocol.Snapshot]()
	}
	return v.Snapshot
}

// Refused sends a message, and fails the test unless it is refused with a code.
func (v *Viewer) Refused(request protocol.Request, code string) *protocol.Error {
	v.t.Helper()
	v.Do(request)
	refusal := v.Next[*protocol.Error]()
	if refusal.Code != code || refusal.Refused.Type != request.Type {
		v.t.Fatalf("%s was refused with %+v, not %s", request.Type, refusal, code)
	}
	return refusal
}

// Sync reads everything that the server had queued for this socket, by waiting for a refusal.
func (v *Viewer) Sync() {
	v.t.Helper()
	v.Refused(protocol.Request{Type: "sync"}, "bad_message")
}

// CloseCode waits for the socket to close, and gives its code.
func (v *Viewer) CloseCode() int {
	v.t.Helper()
	if closing, ok := errors.AsType[*websocket.CloseError](v.Next[closed]().cause); ok {
		return closing.Code
	}
	return websocket.CloseAbnormalClosure
}

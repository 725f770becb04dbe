package hub

import (
	"net/http"
	"runtime/debug"
	"sync"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/limit"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/socket"
)

// client is a visitor on a socket.
type client struct {
	*socket.Socket
	Visitor
	// key is the player's id, or something unique for someone who can only watch.
	key string
	// seekID names its last seek. It is guarded by the lobby's mu.
	seekID string
	// seeking is held while a seek is being stored.
	seeking sync.Mutex
}

// place is what a socket is connected to: a room or the lobby.
type place interface {
	enter(*client)
	handle(*client, protocol.Request) error
	leave(*client)
}

var pong = encode(protocol.Request{Type: protocol.TypePong})

// encode is for the protocol's messages, which cannot fail to encode.
func encode(message any) []byte {
	data, _ := json.Marshal(message)
	return data
}

// connect upgrades a request and serves it apart, so that the HTTP handler's memory is freed.
// It calls done in the end, whatever happens. With an error, the request is still to be answered.
func (h *Hub) connect(w http.ResponseWriter, r *http.Request, v Visitor, where place, done func()) error {
	c := &client{Visitor: v, key: v.ID}
	if c.key == "" {
		c.key = newID()
	}
	if err := h.clients.admit(c, h.limits); err != nil {
		done()
		return err
	}
	finish := func() {
		h.clients.remove(c)
		done()
	}
	upgraded, err := socket.Upgrade(w, r, &h.writers)
	if err != nil {
		finish()
		return nil //nolint:nilerr // Upgrade has answered.
	}
	h.clients.attach(c, upgraded)
	h.dismissIfUnwelcome(c, r)
	if c.Claimed { // Its sign-in may have been ended while it was opening.
		_ = h.closeIfSignedOut(c.ID, c.token)
	}
	serve := func() {
		where.enter(c)
		h.tasks.Add(1) // The socket outlives this task, and Close waits for it too.
		c.Serve(func(request protocol.Request, err error) { h.receive(c, where, request, err) }, func() {
			defer h.tasks.Done()
			where.leave(c)
			finish()
		})
	}
	if !h.spawn(serve) {
		c.Close(protocol.CloseRestart, "restarting")
		c.Listen(func(protocol.Request, error) {})
		finish()
	}
	return nil
}

func (h *Hub) receive(c *client, where place, request protocol.Request, err error) {
	// As with an HTTP request, a bug that one message meets must not end everyone's games.
	defer func() {
		if cause := recover(); cause != nil {
			h.log.Error("a message caused a panic", "cause", cause, "stack", string(debug.Stack()))
			c.refuse(request, problem.ErrInternal)
		}
	}()
	if limited := h.limits.messages.Take(c.key); limited != nil {
		err = limited
	}
	switch {
	case err != nil:
	case request.Type == protocol.TypePing:
		c.Send(pong)
	default:
		err = where.handle(c, request)
	}
	if err != nil {
		c.refuse(request, err)
	}
}

func (c *client) refuse(request protocol.Request, err error) {
	wait, _ := limit.RetryAfter(err)
	c.Send(encode(protocol.Error{
		Type:       protocol.TypeError,
		Code:       problem.From(err).Code(),
		Message:    c.Language.Explain(err),
		Refused:    &protocol.Refused{Type: request.Type, Rev: request.Rev},
		RetryAfter: wait,
	}))
}

package hub

import (
	"bytes"
	"cmp"
	"context"
	"maps"
	"net/http"
	"sync"
	"sync/atomic"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/store"
)

var (
	errBanned  = problem.New("forbidden.banned", "The host has banned you from this server.")
	errChatOff = problem.New("not_allowed.chat_off", "The host has turned chat off.")
)

// policy is the host's decisions, kept in memory so that asking costs nothing.
type policy struct {
	atomic.Pointer[store.Policy]
	changing sync.Mutex
	gate     gate
}

func (h *Hub) loadPolicy(ctx context.Context) error {
	stored, err := h.store.Policy(context.WithoutCancel(ctx))
	if err == nil {
		h.policy.Store(&stored)
	}
	return err
}

// changePolicy reads the policy back even after an error, since the commit may have landed.
func (h *Hub) changePolicy(change func() error) error {
	failure := change()
	h.peers.Tell(siteSubject, encode(notice{Policy: true}))
	return cmp.Or(h.followPolicy(), h.stored(failure))
}

// followPolicy reads the policy afresh, and turns out those whom it no longer lets in.
func (h *Hub) followPolicy() error {
	h.policy.changing.Lock()
	defer h.policy.changing.Unlock()
	before := h.policy.Load()
	if err := h.loadPolicy(h.life); err != nil {
		return h.stored(err)
	}
	after := h.policy.Load()
	if h.Private() && !bytes.Equal(before.PassHash, after.PassHash) {
		h.clients.closeAll(protocol.CloseTurnedOut, "there is a new passphrase")
	}
	for player := range after.Banned {
		if !before.Banned[player] {
			h.dismiss(player, "banned")
		}
	}
	if !maps.Equal(before.Banned, after.Banned) {
		h.lobby.reconsider()
	}
	return nil
}

// ChatOff reports whether the host has turned chat off.
func (h *Hub) ChatOff() bool { return h.policy.Load().ChatOff }

// SetChatOff turns chat off or on. While it is off, nobody can speak, or is sent earlier lines.
func (h *Hub) SetChatOff(off bool) error {
	return h.changePolicy(func() error { return h.store.SetChatOff(off) })
}

func (h *Hub) refuseBanned(player string) error {
	if h.policy.Load().Banned[player] {
		return errBanned
	}
	return nil
}

// dismissIfUnwelcome closes a new socket whose request was let in just before a ban or a new passphrase.
func (h *Hub) dismissIfUnwelcome(c *client, r *http.Request) {
	if h.refuseBanned(c.ID) != nil || !h.stillAdmits(r.Context()) {
		c.Close(protocol.CloseTurnedOut, "no longer let in")
	}
}

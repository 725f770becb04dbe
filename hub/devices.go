package hub

import (
	"time"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
)

// HandoverLife is how long a link to continue on another device works.
const HandoverLife = 10 * time.Minute

// ErrHandoverGone refuses a link to continue on another device.
var ErrHandoverGone = problem.New("not_found.handover", "This link has been used or has expired. Make a new one on your other device.")

// BeginHandover gives a secret with which one other device can become this visitor.
func (h *Hub) BeginHandover(v Visitor) (secret string, err error) {
	if err := h.admitChange(&v); err != nil {
		return "", err
	}
	secret = NewToken()
	return secret, h.stored(h.store.CreateHandover(v.ID, secret, time.Now().Add(HandoverLife), false))
}

// HandoverPlayer is who a secret would make its holder. Asking does not use it up.
func (h *Hub) HandoverPlayer(secret string) (protocol.Player, error) {
	player, err := h.store.HandoverPlayer(secret)
	return player, h.found(err, ErrHandoverGone)
}

// FinishHandover uses a secret up, and gives a token for the new device. The old device keeps its own.
func (h *Hub) FinishHandover(v Visitor, secret string) (token string, err error) {
	// A wrong guess should cost a read, not a write.
	if _, err := h.HandoverPlayer(secret); err != nil {
		return "", err
	}
	token = NewToken()
	return token, h.found(h.store.RedeemHandover(secret, token, v.device()), ErrHandoverGone)
}

// SignOut makes the visitor's token useless, and closes the sockets that were opened with it.
func (h *Hub) SignOut(v Visitor) error {
	if v.ID == "" {
		return nil
	}
	if !v.newcomer {
		if err := h.store.RevokeToken(v.ID, v.token); err != nil {
			return h.stored(err)
		}
	}
	h.announce(notice{SignedOut: v.ID})
	return nil
}

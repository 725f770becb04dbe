package hub

import (
	"errors"

	"github.com/segmentio/encoding/json"
)

// siteSubject is what every node listens to.
const siteSubject = "the site"

// notice is a stored change that every hub must show to whoever it concerns there.
type notice struct {
	// Renamed, SignedOut and Forgotten are players' ids.
	Renamed              []string   `json:",omitempty"`
	SignedOut, Forgotten string     `json:",omitempty"`
	Policy               bool       `json:",omitempty"`
	Paired               *pairing   `json:",omitempty"`
	Challenge            *challenge `json:",omitempty"`
}

// announce shows a change here at once, and on the other nodes soon.
func (h *Hub) announce(n notice) {
	h.peers.Tell(siteSubject, encode(n))
	if errors.Is(h.heed(n), ErrUnavailable) {
		h.insist(func() error { return h.heed(n) })
	}
}

func (h *Hub) heedEncoded(encoded []byte) {
	var n notice
	if json.Unmarshal(encoded, &n) == nil {
		h.insist(func() error { return h.heed(n) })
	}
}

func (h *Hub) heed(n notice) error {
	switch {
	case n.Paired != nil:
		h.lobby.seat(n.Paired)
	case n.Challenge != nil:
		h.lobby.pass(n.Challenge)
	case n.Policy:
		return h.followPolicy()
	case n.SignedOut != "":
		return h.closeSignedOut(n.SignedOut)
	case n.Forgotten != "":
		h.dismiss(n.Forgotten, "signed out")
	}
	if len(n.Renamed) > 0 {
		return h.showRenamed(n.Renamed)
	}
	return nil
}

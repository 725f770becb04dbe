package cluster

import (
	"context"
	"maps"
	"slices"

	"github.com/banmen/banmen/hub/store"
)

// Tell is hub.Peers's.
func (n *Node) Tell(subject string, notice []byte) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.notices = append(n.notices, store.Notice{Subject: subject, Body: notice})
	n.toPost.raise()
}

// Pin is hub.Peers's.
func (n *Node) Pin(subject string, note []byte) {
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.pins[subject] = note; note == nil {
		delete(n.pins, subject)
	}
	n.unposted[subject] = true
	n.toPost.raise()
}

// post stores all that waits in one transaction, then wakes those who listen. After a failure, it all waits again.
func (n *Node) post() error {
	n.mu.Lock()
	notices, subjects, pins := n.notices, n.unposted, map[string][]byte{}
	n.notices, n.unposted = nil, map[string]bool{}
	for subject := range subjects {
		pins[subject] = n.pins[subject]
	}
	n.mu.Unlock()
	if len(notices)+len(pins) == 0 {
		return nil
	}
	if err := n.shared.Post(notices, pins); err != nil {
		n.mu.Lock()
		defer n.mu.Unlock()
		n.notices = slices.Concat(notices, n.notices)
		maps.Copy(n.unposted, subjects)
		return err
	}
	for _, notice := range notices {
		subjects[notice.Subject] = true
	}
	for subject := range subjects {
		n.bus.publish(subject, nil)
	}
	return nil
}

func (n *Node) read(place string) (next string, err error) {
	notices, next, err := n.shared.Notices(place)
	for _, notice := range notices {
		n.mu.Lock()
		heed := n.heeds[notice.Subject]
		n.mu.Unlock()
		if heed != nil {
			heed(notice.Body)
		}
	}
	return next, err
}

// renew pins everything again if the others had given this node up.
func (n *Node) renew(ctx context.Context) error {
	lapsed, err := n.shared.Renew()
	if lapsed {
		n.mu.Lock()
		for subject := range n.pins {
			n.unposted[subject] = true
		}
		n.mu.Unlock()
		n.toPost.raise()
	}
	if err != nil {
		return err
	}
	return n.shared.Tidy(ctx, false)
}

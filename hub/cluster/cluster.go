// Package cluster is how the nodes of one site hear from each other.
//
// PostgreSQL is the truth, and every node looks there once a second. NATS only makes things sooner: it carries rooms'
// events, and word that a notice has been posted, to the nodes that listen to their subject.
package cluster

import (
	"context"
	"log/slog"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/banmen/banmen/hub/store"
)

const (
	lookEvery = time.Second
	// farewell bounds the last writes of a node that stops.
	farewell = 2 * time.Second
)

// Node is a hub's peers. It is safe for concurrent use.
type Node struct {
	shared     *store.Shared
	bus        *bus
	log        *slog.Logger
	complaints rate.Sometimes

	// toPost and toRead wake the loops that write and read notices.
	toPost, toRead signal
	stop           context.CancelFunc
	loops          sync.WaitGroup

	mu    sync.Mutex
	heeds map[string]func([]byte)
	// pins is all that this node has pinned. unposted and notices wait to be stored.
	pins     map[string][]byte
	unposted map[string]bool
	notices  []store.Notice
}

// Join makes a store's node known. It does not wait for NATS, which may come up later.
func Join(shared *store.Shared, natsURLs string, log *slog.Logger) (*Node, error) {
	n := &Node{
		shared: shared, log: log, complaints: rate.Sometimes{Interval: 10 * time.Second}, toPost: newSignal(), toRead: newSignal(),
		heeds: map[string]func([]byte){}, pins: map[string][]byte{}, unposted: map[string]bool{},
	}
	_, place, err := shared.Notices("")
	if err != nil {
		return nil, err
	}
	if n.bus, err = connectBus(natsURLs, shared.Site, log); err != nil {
		return nil, err
	}
	if _, err := shared.Renew(); err != nil {
		n.bus.close()
		return nil, err
	}
	var life context.Context
	life, n.stop = context.WithCancel(context.Background())
	n.loop(life, n.toPost, n.post)
	n.loop(life, n.toRead, func() (err error) {
		place, err = n.read(place)
		return err
	})
	n.loop(life, nil, func() error { return n.renew(life) })
	return n, nil
}

// Leave takes this node's pins down, so that nobody waits for its lease to run out.
func (n *Node) Leave() {
	n.stop()
	n.loops.Wait()
	ctx, cancel := context.WithTimeout(context.Background(), farewell)
	defer cancel()
	n.complain(n.post())
	n.complain(n.shared.Tidy(ctx, true))
	n.bus.close()
}

// Listen is hub.Peers's. A subject has one listener at a time.
func (n *Node) Listen(subject string, hear, heed func([]byte)) (stop func()) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.heeds[subject] = heed
	unsubscribe := n.bus.subscribe(subject, func(news []byte) {
		if len(news) == 0 {
			n.toRead.raise()
		} else if hear != nil {
			hear(news)
		}
	})
	return func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		delete(n.heeds, subject)
		unsubscribe()
	}
}

// Shout is hub.Peers's.
func (n *Node) Shout(subject string, news []byte) { n.bus.publish(subject, news) }

// loop does a chore every lookEvery, and whenever it is woken.
func (n *Node) loop(life context.Context, woken signal, chore func() error) {
	n.loops.Go(func() {
		ticker := time.NewTicker(lookEvery)
		defer ticker.Stop()
		for {
			select {
			case <-life.Done():
				return
			case <-ticker.C:
			case <-woken:
			}
			if err := chore(); life.Err() == nil {
				n.complain(err)
			}
		}
	})
}

func (n *Node) complain(err error) {
	if err != nil {
		n.complaints.Do(func() { n.log.Error("the other nodes cannot be reached through the database", "error", err) })
	}
}

// signal wakes one goroutine once, however often it is raised meanwhile.
type signal chan struct{}

func newSignal() signal { return make(signal, 1) }

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

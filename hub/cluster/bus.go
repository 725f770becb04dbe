package cluster

import (
	"crypto/sha256"
	"encoding/hex"
	"log/slog"
	"sync"
	"time"

	"github.com/nats-io/nats.go"

	"github.com/banmen/banmen/engine/problem"
)

const (
	// silence is how long NATS may take over anything.
	silence = 2 * time.Second
	// With mostWaiting errands to do, news is dropped.
	mostWaiting = 10_000
)

var errNATSAddress = problem.New("start.nats_url", "--nats takes addresses such as nats://HOST:4222, with commas between them.")

// bus is NATS behind a queue, because its client blocks while a server is stuck, and no room may wait for that.
type bus struct {
	conn *nats.Conn
	site string
	toDo signal
	done chan struct{}

	mu      sync.Mutex
	errands []func()
	closed  bool
}

func connectBus(urls, site string, log *slog.Logger) (*bus, error) {
	up := func(*nats.Conn) { log.Info("connected to NATS") }
	var once sync.Once
	down := func(_ *nats.Conn, err error) {
		if err != nil {
			log.Warn("NATS cannot be reached, so news between nodes takes up to a second", "error", err)
		}
	}
	conn, err := nats.Connect(urls, nats.Name("banmen"), nats.NoEcho(),
		nats.RetryOnFailedConnect(true), nats.MaxReconnects(-1), nats.IgnoreAuthErrorAbort(), nats.ReconnectWait(silence/4),
		nats.ReconnectBufSize(-1), // Late news is no use.
		nats.Timeout(silence), nats.PingInterval(silence), nats.FlusherTimeout(silence),
		nats.ConnectHandler(up), nats.ReconnectHandler(up), nats.DisconnectErrHandler(down),
		nats.ReconnectErrHandler(func(conn *nats.Conn, err error) { once.Do(func() { down(conn, err) }) }),
		nats.ErrorHandler(func(_ *nats.Conn, _ *nats.Subscription, err error) { log.Warn("NATS failed", "error", err) }),
	)
	if err != nil {
		return nil, errNATSAddress // The cause may quote the password.
	}
	b := &bus{conn: conn, site: site, toDo: newSignal(), done: make(chan struct{})}
	go b.run()
	return b, nil
}

func (b *bus) run() {
	defer close(b.done)
	defer b.conn.Close()
	for closed := false; !closed; {
		<-b.toDo
		b.mu.Lock()
		errands := b.errands
		b.errands, closed = nil, b.closed
		b.mu.Unlock()
		for _, errand := range errands {
			errand()
		}
	}
}

func (b *bus) queue(errand func(), droppable bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if !droppable || len(b.errands) < mostWaiting {
		b.errands = append(b.errands, errand)
		b.toDo.raise()
	}
}

// address is a hash: subjects come from visitors' links, and NATS gives some characters a meaning.
func (b *bus) address(subject string) string {
	hash := sha256.Sum256([]byte(b.site + subject))
	return "banmen." + hex.EncodeToString(hash[:12])
}

func (b *bus) publish(subject string, data []byte) {
	b.queue(func() { _ = b.conn.Publish(b.address(subject), data) }, true)
}

// subscribe gives each subject a goroutine of its own, and lasts through reconnections.
func (b *bus) subscribe(subject string, receive func([]byte)) (unsubscribe func()) {
	var subscription *nats.Subscription
	b.queue(func() {
		subscription, _ = b.conn.Subscribe(b.address(subject), func(message *nats.Msg) { receive(message.Data) })
	}, false)
	return func() { b.queue(func() { _ = subscription.Unsubscribe() }, false) }
}

func (b *bus) close() {
	b.mu.Lock()
	b.closed = true
	b.mu.Unlock()
	b.toDo.raise()
	<-b.done
}

package browsertest

import (
	"net"
	"sync/atomic"
	"testing"
)

// Relay is the network between a browser and a server.
type Relay struct {
	// URL leads to the server through the relay.
	URL string
	// cuts is odd while the network is down. A connection carries bytes only in the era in which it began.
	cuts atomic.Int64
}

// NewRelay listens on loopback, and passes connections on to a server's address.
func NewRelay(t *testing.T, server string) *Relay {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	relay := &Relay{URL: Insecure(listener.Addr().String())}
	go func() {
		for {
			browser, err := listener.Accept()
			if err != nil {
				return
			}
			go relay.join(browser, server)
		}
	}()
	return relay
}

// Cut loses every byte of the open connections without a word to either end, as a dead Wi-Fi does, and refuses new ones.
func (r *Relay) Cut() { r.cuts.Add(1) }

// Restore lets new connections through.
func (r *Relay) Restore() { r.cuts.Add(1) }

func (r *Relay) join(browser net.Conn, address string) {
	defer browser.Close()
	era := r.cuts.Load()
	if era%2 == 1 {
		return
	}
	server, err := net.Dial("tcp", address)
	if err != nil {
		return
	}
	defer server.Close()
	go func() {
		if r.carry(server, browser, era); r.cuts.Load() == era {
			browser.Close()
		}
	}()
	r.carry(browser, server, era)
}

func (r *Relay) carry(from, to net.Conn, era int64) {
	buffer := make([]byte, 32<<10)
	for {
		count, err := from.Read(buffer)
		if err != nil {
			return
		}
		if r.cuts.Load() == era {
			_, _ = to.Write(buffer[:count]) // The other direction's Read notices a closed connection.
		}
	}
}

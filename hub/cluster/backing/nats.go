package backing

import (
	"net"
	"os"
)

// NATS is a nats-server.
type NATS struct{ *Program }

// StartNATS starts one with its defaults.
func StartNATS() (NATS, error) {
	server, err := find("nats-server")
	if err != nil {
		return NATS{}, err
	}
	p, port, err := newProgram()
	if err != nil {
		return NATS{}, err
	}
	p.command = []string{server, "--addr", "127.0.0.1", "--port", port}
	p.ready = func() error {
		conn, err := net.Dial("tcp", p.Addr)
		if err == nil {
			conn.Close()
		}
		return err
	}
	return NATS{p}, p.Start()
}

// URL is for --nats.
func (n NATS) URL() string { return "nats://" + n.Addr }

// Remove ends the server for good.
func (n NATS) Remove() {
	n.End(os.Kill)
	os.RemoveAll(n.folder)
}

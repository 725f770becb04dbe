package main

import (
	"crypto/tls"
	"fmt"
	"log/slog"
	"os"
	"sync"
	"time"
)

// keyPair is the host's own certificate, read again when its files change, so that renewing it needs no restart.
type keyPair struct {
	certFile, keyFile string

	mu       sync.Mutex
	current  *tls.Certificate
	modified [2]time.Time
}

func (p *keyPair) get(*tls.ClientHelloInfo) (*tls.Certificate, error) {
	modified := [2]time.Time{modifiedAt(p.certFile), modifiedAt(p.keyFile)}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.current != nil && modified == p.modified {
		return p.current, nil
	}
	p.modified = modified
	switch fresh, err := tls.LoadX509KeyPair(p.certFile, p.keyFile); {
	case err == nil:
		p.current = &fresh
	case p.current == nil:
		return nil, fmt.Errorf("cannot use --tls-cert %s with --tls-key %s: %w", p.certFile, p.keyFile, err)
	default:
		// A renewal writes one file, then the other.
		slog.Warn("keeping the earlier certificate", "error", err)
	}
	return p.current, nil
}

func modifiedAt(path string) time.Time {
	if info, err := os.Stat(path); err == nil {
		return info.ModTime()
	}
	return time.Time{}
}

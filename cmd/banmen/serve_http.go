package main

import (
	"context"
	"log"
	"log/slog"
	"net"
	"net/http"
	"strings"
	"time"

	"github.com/banmen/banmen/web"
)

// drainFor is how long requests under way get to finish when the server stops.
const drainFor = 3 * time.Second

// newServer bounds what a slow or silent peer can hold. A WebSocket leaves these deadlines behind for its own pings.
func newServer(handler http.Handler) *http.Server {
	return &http.Server{
		Handler:           handler,
		ErrorLog:          log.New(serverLog{}, "", 0),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		WriteTimeout:      15 * time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
	}
}

// serverLog takes package http's own complaints.
type serverLog struct{}

func (serverLog) Write(line []byte) (int, error) {
	text, level := strings.TrimSpace(string(line)), slog.LevelWarn
	// Any scanner on the internet causes these, and they hold its address.
	if strings.HasPrefix(text, "http: TLS handshake error") || strings.HasPrefix(text, "http2: ") && !strings.Contains(text, "panic") {
		level = slog.LevelDebug
	}
	slog.Log(context.Background(), level, text)
	return len(line), nil
}

// serveAside serves a listener, if there is one, until it closes.
func serveAside(listener net.Listener, handler http.Handler) {
	if listener != nil {
		go newServer(handler).Serve(listener) //nolint:errcheck // The error says that the listener has closed.
	}
}

// serve runs the site until ctx ends, then closes its hub.
func serve(ctx context.Context, listener net.Listener, site web.Config) error {
	server := newServer(web.New(site))
	failed := make(chan error, 1)
	go func() { failed <- server.Serve(listener) }()

	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
	}
	// Shutdown knows nothing of sockets, so the hub closes those meanwhile.
	drained := make(chan struct{})
	server.RegisterOnShutdown(func() {
		site.Hub.Close()
		close(drained)
	})
	draining, cancel := context.WithTimeout(context.WithoutCancel(ctx), drainFor)
	defer cancel()
	if server.Shutdown(draining) != nil {
		server.Close()
	}
	<-drained
	return err
}

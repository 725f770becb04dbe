package main

import (
	"cmp"
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"os"
	"os/signal"
	"path/filepath"
	"syscall"
	"time"

	"github.com/adrg/xdg"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/web"
)

// drainFor is how long requests under way get to finish when the server stops.
const drainFor = 3 * time.Second

// dataFlag is for every command that works on a data folder.
type dataFlag struct {
	Data string `env:"BANMEN_DATA" type:"path" placeholder:"DIR" help:"Folder for the database. Default: banmen in your data directory."`
}

func (f dataFlag) folder() string { return cmp.Or(f.Data, filepath.Join(xdg.DataHome, "banmen")) }

type serveCommand struct {
	Addr string `env:"BANMEN_ADDR" default:":8080" placeholder:"HOST:PORT" help:"Address to listen on. Default: ${default}."`
	dataFlag
	PublicURL      string         `env:"BANMEN_PUBLIC_URL" placeholder:"URL" help:"The address that people use, behind a proxy. It may have a path."`
	TrustedProxies []netip.Prefix `env:"BANMEN_TRUSTED_PROXIES" placeholder:"CIDR" help:"Networks of the proxies whose X-Forwarded-For is believed, such as 127.0.0.1/32."`
	NoRateLimits   bool           `env:"BANMEN_NO_RATE_LIMITS" help:"Lift the limits on rates and counts, for load tests."`
	MetricsAddr    string         `env:"BANMEN_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve /metrics and /debug/pprof/ on this address, to anyone who can reach it. Default: off."`
}

func (c *serveCommand) Run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	site := web.Config{Log: slog.New(slog.NewTextHandler(os.Stderr, nil)), TrustedProxies: c.TrustedProxies}
	if c.PublicURL != "" {
		if site.PublicURL, err = web.ParsePublicURL(c.PublicURL); err != nil {
			return err
		}
	}

	data, err := store.Open(ctx, c.folder(), games)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, data.Close()) }()

	// The port comes before the hub, which sets clocks running.
	listener, err := listen("--addr", c.Addr)
	if err != nil {
		return err
	}
	defer listener.Close()
	site.Listening = listener.Addr().(*net.TCPAddr).AddrPort()

	var monitoring net.Listener
	if c.MetricsAddr != "" {
		if monitoring, err = listen("--metrics-addr", c.MetricsAddr); err != nil {
			return err
		}
		defer monitoring.Close()
	}

	site.Hub, err = hub.New(ctx, hub.Config{Store: data, Games: games, Log: site.Log, NoRateLimits: c.NoRateLimits})
	if err != nil {
		return err
	}
	if monitoring != nil {
		site.Log.Info("serving metrics and profiles", "address", monitoring.Addr().String())
		go http.Serve(monitoring, metricsHandler(site.Hub, data)) //nolint:errcheck // It ends when its listener closes.
	}
	printWelcome(os.Stdout, site, c.folder())
	return serve(ctx, listener, site)
}

// serve runs the site until ctx ends, then closes its hub.
func serve(ctx context.Context, listener net.Listener, site web.Config) error {
	server := &http.Server{
		Handler:           web.New(site),
		ErrorLog:          slog.NewLogLogger(site.Log.Handler(), slog.LevelWarn),
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       time.Minute,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    32 << 10,
	}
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

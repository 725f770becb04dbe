package main

import (
	"context"
	"errors"
	"log/slog"
	"os"
	"os/signal"
	"sync"
	"syscall"

	"github.com/cli/browser"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/web"
)

func (c *serveCommand) Run() (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	site, err := c.site()
	if err != nil {
		return err
	}
	slog.SetDefault(site.Log)
	tuneCollector()
	certificates, err := c.certificates(c.folder())
	if err != nil {
		return err
	}

	data, err := c.openStore(ctx)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, data.Close()) }()

	// The ports come before the hub, which sets clocks running.
	ports, err := c.openPorts()
	defer ports.close()
	if err != nil {
		return err
	}
	site.Listening = boundTo(ports.site)
	if site.PublicURL == nil && c.Domain != "" {
		site.PublicURL = c.domainURL(site.Listening.Port())
	}
	peers, leave, err := c.join(data)
	if err != nil {
		return err
	}
	defer leave()
	if site.Hub, err = c.startHub(ctx, data, peers); err != nil {
		return err
	}

	welcome := newWelcome(site, certificates != nil, c.dataPlace())
	defer serveHost(site, c.folder(), hostKey{Site: welcome.forOthers(), Node: c.clustered()})()
	serveAside(ports.metrics, metricsHandler(site.Hub, data))
	if certificates != nil {
		ports.site = certificates.secure(ports, site)
	}
	var chores sync.WaitGroup
	defer chores.Wait()
	defer stop()
	if !c.clustered() {
		chores.Go(func() { keepCopies(ctx, data, int(c.Backups)) })
	}

	welcome.print(os.Stdout)
	if c.Open || doubleClicked() {
		go openBrowser(welcome.forHost())
	}
	return serve(ctx, ports.site, site)
}

func (c *serveCommand) site() (site web.Config, err error) {
	site.Log = c.logger()
	for _, proxies := range c.TrustedProxies {
		site.TrustedProxies = append(site.TrustedProxies, proxies.Prefix)
	}
	if c.PublicURL != "" {
		site.PublicURL, err = web.ParsePublicURL(c.PublicURL)
	}
	return site, err
}

func (c *serveCommand) startHub(ctx context.Context, data *store.Store, peers hub.Peers) (*hub.Hub, error) {
	rooms, err := hub.New(ctx, hub.Config{Store: data, Peers: peers, Games: games, Log: slog.Default(), NoRateLimits: c.NoRateLimits})
	if err == nil && c.Passphrase != "" {
		if err = rooms.SetPassphrase(c.Passphrase); err != nil {
			rooms.Close()
		}
	}
	return rooms, err
}

func openBrowser(address string) {
	if err := browser.OpenURL(address); err != nil {
		slog.Warn("could not open a browser", "error", err)
	}
}

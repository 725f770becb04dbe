package main

import (
	"errors"
	"log/slog"
	"net"
	"net/netip"
)

var errRedirectToNothing = errors.New("--redirect-addr needs --domain or --tls-cert")

// ports are what the server listens on. All but the site's may be nil.
type ports struct{ site, redirect, metrics net.Listener }

func boundTo(listener net.Listener) netip.AddrPort { return listener.Addr().(*net.TCPAddr).AddrPort() }

// openPorts gives something to close even with an error.
func (c *serveCommand) openPorts() (p *ports, err error) {
	p = &ports{}
	if p.site, err = listen("--addr", c.address()); err != nil {
		return p, err
	}
	if c.MetricsAddr != "" {
		if p.metrics, err = listen("--metrics-addr", c.MetricsAddr); err != nil {
			return p, err
		}
		slog.Info("serving metrics and profiles", "address", p.metrics.Addr().String())
	}
	switch host, _, _ := net.SplitHostPort(c.address()); {
	case c.RedirectAddr != "" && !c.secure():
		err = errRedirectToNothing
	case c.RedirectAddr != "":
		p.redirect, err = listen("--redirect-addr", c.RedirectAddr)
	case c.secure() && boundTo(p.site).Port() == 443:
		var failure error
		if p.redirect, failure = listen("--redirect-addr", net.JoinHostPort(host, "80")); failure != nil {
			slog.Warn("plain HTTP will not be sent on to HTTPS", "error", failure)
		}
	}
	return p, err
}

func (p *ports) close() {
	for _, listener := range []net.Listener{p.site, p.redirect, p.metrics} {
		if listener != nil {
			listener.Close()
		}
	}
}

package main

import (
	"context"
	"crypto/tls"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"net/netip"
	"net/url"
	"path/filepath"
	"strings"

	"golang.org/x/crypto/acme"
	"golang.org/x/crypto/acme/autocert"
	"golang.org/x/net/idna"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/web"
)

var errBadDomain = problem.New("start.domain", "--domain takes a name such as play.example.org, with no scheme, port or path, not “{{.Domain}}”.")

type tlsFlags struct {
	Domain        string `env:"BANMEN_DOMAIN" xor:"certificate" placeholder:"NAME" help:"Serve HTTPS under this name, with a certificate by ACME. This accepts the authority's terms of service."`
	ACMEEmail     string `name:"acme-email" env:"BANMEN_ACME_EMAIL" placeholder:"ADDRESS" help:"Where the authority may write to you."`
	ACMEDirectory string `name:"acme-directory" env:"BANMEN_ACME_DIRECTORY" placeholder:"URL" help:"The authority. Default: Let's Encrypt."`
	TLSCert       string `name:"tls-cert" env:"BANMEN_TLS_CERT" xor:"certificate" and:"own" type:"path" placeholder:"FILE" help:"Serve HTTPS with this chain of certificates, in PEM. It is read again when it changes."`
	TLSKey        string `name:"tls-key" env:"BANMEN_TLS_KEY" and:"own" type:"path" placeholder:"FILE" help:"Its private key, in PEM."`
	RedirectAddr  string `env:"BANMEN_REDIRECT_ADDR" placeholder:"HOST:PORT" help:"Send plain HTTP on this address to HTTPS. Default: port 80, if HTTPS is on 443."`
}

// certificates come from the host's files, or with a manager from an authority.
type certificates struct {
	config  *tls.Config
	manager *autocert.Manager
	domain  string
}

func (f *tlsFlags) secure() bool { return f.Domain != "" || f.TLSCert != "" }

// certificates is nil for plain HTTP.
func (f *tlsFlags) certificates(folder string) (c *certificates, err error) {
	switch {
	case f.TLSCert != "":
		pair := &keyPair{certFile: f.TLSCert, keyFile: f.TLSKey}
		_, err = pair.get(nil)
		c = &certificates{config: &tls.Config{GetCertificate: pair.get, NextProtos: []string{"h2", "http/1.1"}}}
	case f.Domain != "":
		c, err = f.byACME(folder)
	}
	return c, err
}

func (f *tlsFlags) byACME(folder string) (*certificates, error) {
	domain, err := idna.Lookup.ToASCII(strings.TrimSuffix(strings.TrimSpace(f.Domain), "."))
	if address, _ := netip.ParseAddr(domain); err != nil || address.IsValid() || !strings.Contains(domain, ".") {
		return nil, errBadDomain.With("Domain", f.Domain)
	}
	f.Domain = domain
	only := autocert.HostWhitelist(domain)
	manager := &autocert.Manager{
		Prompt: autocert.AcceptTOS,
		Cache:  autocert.DirCache(filepath.Join(folder, "banmen-certificates")),
		// A challenge over HTTP comes with its port, unless that is 80.
		HostPolicy: func(ctx context.Context, host string) error { return only(ctx, withoutPort(host)) },
		Email:      f.ACMEEmail,
		Client:     &acme.Client{DirectoryURL: f.ACMEDirectory},
	}
	return &certificates{config: manager.TLSConfig(), manager: manager, domain: domain}, nil
}

func (f *tlsFlags) domainURL(port uint16) *url.URL { return httpsAt(f.Domain, port) }

func withoutPort(host string) string { return (&url.URL{Host: host}).Hostname() }

func httpsAt(host string, port uint16) *url.URL {
	return &url.URL{Scheme: "https", Host: strings.TrimSuffix(net.JoinHostPort(host, fmt.Sprint(port)), ":443")}
}

// secure starts what goes with HTTPS, and gives the listener to serve the site on.
func (c *certificates) secure(ports *ports, site web.Config) net.Listener {
	plain := redirectToHTTPS(site)
	if c.manager != nil {
		if ports.redirect != nil {
			plain = c.manager.HTTPHandler(plain)
		}
		go c.fetch()
	}
	serveAside(ports.redirect, plain)
	return tls.NewListener(ports.site, c.config)
}

// fetch gets the certificate before the first visitor needs it, so that a mistake shows in the log at once.
func (c *certificates) fetch() {
	browser := &tls.ClientHelloInfo{ServerName: c.domain, CipherSuites: []uint16{tls.TLS_ECDHE_ECDSA_WITH_AES_128_GCM_SHA256}}
	if _, err := c.manager.GetCertificate(browser); err != nil {
		slog.Error("no certificate yet: the name must lead here, on port 443 or 80", "domain", c.domain, "error", err)
		return
	}
	slog.Info("the certificate is ready", "domain", c.domain)
}

func redirectToHTTPS(site web.Config) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		target := httpsAt(withoutPort(r.Host), site.Listening.Port())
		if site.PublicURL != nil {
			target.Host = site.PublicURL.Host
		}
		target.Path, target.RawQuery = r.URL.Path, r.URL.RawQuery
		http.Redirect(w, r, target.String(), http.StatusFound)
	})
}

// Package web is Banmen over HTTP: routes, identity, pages, the JSON API and the way in for sockets.
package web

import (
	"cmp"
	"log/slog"
	"net/http"
	"net/netip"
	"net/url"
	"path"
	"strings"
	"time"

	"golang.org/x/time/rate"

	"github.com/banmen/banmen/hub"
)

// Config is what a site stands on.
type Config struct {
	Hub *hub.Hub
	Log *slog.Logger
	// Listening is the address that the server is bound to.
	Listening netip.AddrPort
	// PublicURL is nil unless the host has said what address people use: see ParsePublicURL.
	PublicURL *url.URL
	// TrustedProxies are the networks whose X-Forwarded-For is believed.
	TrustedProxies []netip.Prefix
}

type server struct {
	Config
	// prefix is the path that the site is under, or empty.
	prefix  string
	origins *http.CrossOriginProtection
	mux     *http.ServeMux
	// refusedOrigins keeps another site from flooding the log.
	refusedOrigins rate.Sometimes
	// largeUploads has a value for each that is under way.
	largeUploads chan struct{}
}

// New makes the site's handler.
func New(config Config) http.Handler {
	s := &server{Config: config, origins: http.NewCrossOriginProtection(), mux: http.NewServeMux()}
	s.refusedOrigins = rate.Sometimes{First: 10, Interval: time.Minute}
	s.largeUploads = make(chan struct{}, mostLargeUploads)
	if public := config.PublicURL; public != nil {
		s.prefix = public.Path
		_ = s.origins.AddTrustedOrigin(public.Scheme + "://" + public.Host) // ParsePublicURL has checked it.
	}
	s.route()
	return s
}

const (
	contentPolicy = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
	noFraming     = "; frame-ancestors 'none'"
)

func (s *server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentPolicy+noFraming)
	header.Set("X-Frame-Options", "DENY")
	header.Set("X-Content-Type-Options", "nosniff")
	// A room's address is its invite, so it must not reach another site.
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")

	// Some proxies pass the prefix on, and some take it off. A stray slash is forgiven here, because the router's
	// own redirect would lose the prefix.
	within := path.Clean("/" + r.URL.Path)
	if rest, ok := strings.CutPrefix(within, s.prefix); ok && (rest == "" || rest[0] == '/') {
		within = cmp.Or(rest, "/")
	}
	r.URL.Path, r.URL.RawPath = within, ""
	r.Host = requestHost(r)
	s.gated(w, r)
}

// allowFraming lets any site put this reply in a frame.
func (v *visit) allowFraming() {
	v.w.Header().Set("Content-Security-Policy", contentPolicy)
	v.w.Header().Del("X-Frame-Options")
}

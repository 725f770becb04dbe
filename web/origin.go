package web

import (
	"cmp"
	"fmt"
	"net/http"
	"net/netip"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/engine/problem"
)

var (
	errOtherOrigin = problem.New("forbidden.origin", "This request came from another site, so it was refused.")
	errNoUpgrade   = problem.New("bad_request.upgrade", "This address is for a WebSocket.")
)

var plainPath = regexp.MustCompile(`^(/[\w.~-]+)*$`)

// ParsePublicURL reads the address that people use, such as https://example.org/banmen, in the form that browsers send.
func ParsePublicURL(text string) (*url.URL, error) {
	public, err := url.Parse(strings.TrimRight(strings.TrimSpace(text), "/"))
	if err != nil || public.Scheme != "http" && public.Scheme != "https" || public.Host == "" ||
		public.User != nil || public.RawQuery != "" || public.Fragment != "" || !plainPath.MatchString(public.Path) {
		return nil, fmt.Errorf("%q is not an address such as https://example.org or https://example.org/banmen", text)
	}
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[public.Scheme]
	public.Host = strings.TrimSuffix(strings.ToLower(public.Host), defaultPort)
	return public, nil
}

// The forwarded host and scheme are believed from anyone, so that a tunnel works with no flag. That is safe: another
// site cannot make a browser send them, and they shape only the reply to whoever did.

func requestHost(r *http.Request) string { return cmp.Or(firstValue(r, "X-Forwarded-Host"), r.Host) }

func requestScheme(r *http.Request) string {
	if r.TLS != nil || firstValue(r, "X-Forwarded-Proto") == "https" {
		return "https"
	}
	return "http"
}

func firstValue(r *http.Request, header string) string {
	first, _, _ := strings.Cut(r.Header.Get(header), ",")
	return strings.TrimSpace(first)
}

// origin is the scheme and host that people use.
func (s *server) origin(r *http.Request) string {
	if s.PublicURL != nil {
		return s.PublicURL.Scheme + "://" + s.PublicURL.Host
	}
	return requestScheme(r) + "://" + r.Host
}

// checkOrigin refuses a request that changes something, if another site made the browser send it.
func (s *server) checkOrigin(v *visit) error { return s.refuseOtherSites(v.r) }

// checkUpgrade holds a socket to the rule for a POST, as it can change as much.
func (s *server) checkUpgrade(v *visit) error {
	asPost := *v.r
	asPost.Method = http.MethodPost
	if err := s.refuseOtherSites(&asPost); err != nil {
		return err
	}
	if !websocket.IsWebSocketUpgrade(v.r) {
		return errNoUpgrade
	}
	return nil
}

func (s *server) refuseOtherSites(r *http.Request) error {
	if s.origins.Check(r) == nil {
		return nil
	}
	s.refusedOrigins.Do(func() {
		s.Log.Warn("refused a request from another origin; if that is this site's own address, pass it as --public-url",
			"origin", r.Header.Get("Origin"))
	})
	return errOtherOrigin
}

// clientNetwork is where a request came from, for limits. One IPv6 subscriber has a whole /64.
func (s *server) clientNetwork(r *http.Request) string {
	peer, _ := netip.ParseAddrPort(r.RemoteAddr)
	address := peer.Addr().Unmap()
	// Each proxy adds to the end, so the first address from there that is no trusted proxy is the client's.
	for _, hop := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		forwarded, err := parseHop(strings.TrimSpace(hop))
		if err != nil || !slices.ContainsFunc(s.TrustedProxies, func(proxies netip.Prefix) bool { return proxies.Contains(address) }) {
			break
		}
		address = forwarded.Unmap()
	}
	if address.Is6() {
		network, _ := address.Prefix(64)
		return network.String()
	}
	return address.String()
}

// parseHop allows for the proxies that add the client's port.
func parseHop(hop string) (netip.Addr, error) {
	if withPort, err := netip.ParseAddrPort(hop); err == nil {
		return withPort.Addr(), nil
	}
	return netip.ParseAddr(hop)
}

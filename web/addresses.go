package web

import (
	"net/netip"
	"net/url"
	"slices"
	"strings"

	"github.com/banmen/banmen/web/lan"
	"github.com/banmen/banmen/web/view"
)

// addresses lists the ways for someone else to reach the site, the best first. There is always one.
func (s *server) addresses(v *visit) []view.Address {
	host := (&url.URL{Host: v.r.Host}).Hostname()
	if s.PublicURL != nil {
		host = s.PublicURL.Hostname()
	}
	var addresses []view.Address
	if s.PublicURL == nil && isLoopback(host) {
		for _, address := range lan.Addresses(s.Listening) {
			addresses = append(addresses, view.Address{Base: requestScheme(v.r) + "://" + address.String(), LAN: true})
		}
	}
	if len(addresses) == 0 {
		return []view.Address{{Base: v.page.Origin + s.prefix, LAN: isLocal(host)}}
	}
	return addresses
}

// chosenAddress is the one that the query names, or else the best.
func (v *visit) chosenAddress(addresses []view.Address) view.Address {
	chosen := slices.IndexFunc(addresses, func(address view.Address) bool { return address.Base == v.page.Query.Get("via") })
	return addresses[max(chosen, 0)]
}

// link is the best address of a path, for someone else.
func (s *server) link(v *visit, path string) string { return s.addresses(v)[0].Base + path }

func isLoopback(host string) bool {
	address, _ := netip.ParseAddr(host)
	return address.IsLoopback() || address.IsUnspecified() || host == "localhost" || strings.HasSuffix(host, ".localhost")
}

// isLocal reports whether a host means nothing on the internet.
func isLocal(host string) bool {
	if address, err := netip.ParseAddr(host); err == nil {
		return lan.Private(address) || !address.IsGlobalUnicast()
	}
	switch host[strings.LastIndex(host, ".")+1:] {
	case host, "local", "localhost", "lan", "home", "internal", "arpa":
		return true
	}
	return false
}

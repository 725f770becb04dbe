// Package lan finds the addresses by which others on the network can reach this computer.
package lan

import (
	"cmp"
	"net"
	"net/netip"
	"regexp"
	"slices"
	"sync"
	"time"
)

// adapter is one IPv4 address of a network interface that is up.
type adapter struct {
	name, hardware string
	tunnel         bool
	address        netip.Addr
}

var (
	virtualName = regexp.MustCompile(`(?i)^(docker|br-|virbr|veth|vmnet|vboxnet|bridge|lxc|lxd|cni|podman|flannel|tun|tap|utun|wg|zt|ppp|ipsec|awdl|llw)` +
		`|vethernet|virtual|vmware|hyper-v|wsl|vpn|tailscale|zerotier|wireguard|hamachi|nordlynx`)
	// Windows calls a virtual adapter "Ethernet 2", but its maker shows in its hardware address.
	virtualHardware = regexp.MustCompile(`^(00:50:56|00:0c:29|0a:00:27|08:00:27|00:15:5d|00:1c:42|02:42|00:ff)`)
	// Carriers and mesh VPNs number their private networks from this range.
	sharedRange = netip.MustParsePrefix("100.64.0.0/10")
)

// Private reports whether an address belongs to a LAN or a VPN.
func Private(address netip.Addr) bool { return address.IsPrivate() || sharedRange.Contains(address) }

// Addresses lists where a server that listens on an address can be reached from other computers: physical Wi-Fi and
// Ethernet first. It follows changes of network.
func Addresses(listening netip.AddrPort) []netip.AddrPort {
	switch bound := listening.Addr().Unmap(); {
	case bound.IsLoopback() || !bound.IsValid():
		return nil
	case !bound.IsUnspecified():
		return []netip.AddrPort{netip.AddrPortFrom(bound, listening.Port())}
	}
	var addresses []netip.AddrPort
	for _, a := range recentAdapters() {
		addresses = append(addresses, netip.AddrPortFrom(a.address, listening.Port()))
	}
	return addresses
}

var recent struct {
	sync.Mutex
	adapters []adapter
	asked    time.Time
}

// recentAdapters asks the system, which is slow on Windows, at most once a second.
func recentAdapters() []adapter {
	recent.Lock()
	defer recent.Unlock()
	if time.Since(recent.asked) > time.Second {
		recent.adapters, recent.asked = ranked(adapters()), time.Now()
	}
	return recent.adapters
}

func adapters() (found []adapter) {
	interfaces, _ := net.Interfaces() // Without any, there is no LAN to offer.
	for _, in := range interfaces {
		networks, _ := in.Addrs()
		for _, network := range networks {
			prefix, err := netip.ParsePrefix(network.String())
			if err == nil && in.Flags&net.FlagRunning != 0 && prefix.Addr().Is4() && !prefix.Addr().IsLoopback() {
				found = append(found, adapter{in.Name, in.HardwareAddr.String(), in.Flags&net.FlagPointToPoint != 0, prefix.Addr()})
			}
		}
	}
	return found
}

func ranked(adapters []adapter) []adapter {
	slices.SortStableFunc(adapters, func(a, b adapter) int { return cmp.Compare(a.doubt(), b.doubt()) })
	return adapters
}

// doubt is how unlikely a phone in the same room is to reach this address.
func (a adapter) doubt() int {
	switch {
	case a.address.IsLinkLocalUnicast():
		return 4
	case a.tunnel || a.hardware == "" || virtualName.MatchString(a.name) || sharedRange.Contains(a.address):
		return 3
	case virtualHardware.MatchString(a.hardware):
		return 2
	case !a.address.IsPrivate():
		return 1
	}
	return 0
}

package lan

import (
	"net/netip"
	"slices"
	"testing"
)

func TestPhysicalAdaptersRankFirst(t *testing.T) {
	ip := netip.MustParseAddr
	var got []string
	for _, a := range ranked([]adapter{
		{"Ethernet 3", "3c:22:fb:00:00:03", false, ip("169.254.7.7")},
		{"docker0", "6e:11:ac:11:00:01", false, ip("172.17.0.1")},
		{"vEthernet (WSL)", "00:15:5d:00:00:01", false, ip("172.20.0.1")},
		{"Ethernet 2", "0a:00:27:00:00:05", false, ip("192.168.56.1")},
		{"utun4", "", true, ip("100.101.1.2")},
		{"Wi-Fi", "3c:22:fb:00:00:01", false, ip("192.168.1.20")},
	}) {
		got = append(got, a.name)
	}
	if want := []string{"Wi-Fi", "Ethernet 2", "docker0", "vEthernet (WSL)", "utun4", "Ethernet 3"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAServerBoundToOneAddressIsReachedOnlyThere(t *testing.T) {
	if got := Addresses(netip.MustParseAddrPort("127.0.0.1:8080")); got != nil {
		t.Errorf("loopback is reached at %v", got)
	}
	bound := netip.MustParseAddrPort("192.168.1.20:8080")
	if got := Addresses(bound); !slices.Equal(got, []netip.AddrPort{bound}) {
		t.Errorf("got %v", got)
	}
}

package view

import (
	"net/url"
	"strings"
	"testing"

	"github.com/banmen/banmen/web/locale"
)

func TestAnInviteUsesTheChosenAddressAndOffersTheOthers(t *testing.T) {
	wifi, vpn := Address{Base: "http://192.168.1.20:8080", LAN: true}, Address{Base: "http://100.64.0.1:8080"}
	for chosen, other := range map[Address]Address{wifi: vpn, vpn: wifi} {
		var markup strings.Builder
		room := Room{Path: "/r/abc", Addresses: []Address{wifi, vpn}, Via: chosen}
		if err := invite(Page{Locale: locale.English, Path: room.Path}, room).Render(t.Context(), &markup); err != nil {
			t.Fatal(err)
		}
		for part, want := range map[string]bool{
			`value="` + chosen.Base + `/r/abc"`:               true,
			`href="/r/abc?via=` + url.QueryEscape(other.Base): true,
			"this network only":                               chosen.LAN,
		} {
			if strings.Contains(markup.String(), part) != want {
				t.Errorf("by %s, having %s should be %v", chosen.Base, part, want)
			}
		}
	}
}

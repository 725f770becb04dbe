package browsertest

import (
	"encoding/json"
	"net"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"strings"
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/protocol"
)

// SocketFailure is what a browser itself logs while the server cannot be reached.
const SocketFailure = `WebSocket connection to .* failed|Failed to load resource: net::.*\.svg$`

// Site is the real binary, with a data folder of its own. Start it before the tabs that visit it.
type Site struct {
	*launch.Server
	// URL is the site's address under Host.
	URL string
	t   *testing.T
}

// StartSite serves until the test ends.
func StartSite(t *testing.T, args ...string) *Site {
	t.Helper()
	requireChromium(t)
	site := &Site{Server: launch.Prepare(t, args...), t: t}
	site.Restart()
	site.URL = Insecure(site.Addr)
	return site
}

// StartSiteUnder serves under a path prefix, behind a proxy that takes the prefix off and changes the Host header.
func StartSiteUnder(t *testing.T, prefix string) *Site {
	t.Helper()
	proxy := httptest.NewUnstartedServer(nil)
	t.Cleanup(proxy.Close)
	public := Insecure(proxy.Listener.Addr().String()) + prefix
	site := StartSite(t, "--public-url", public)
	proxy.Config.Handler = http.StripPrefix(prefix, &httputil.ReverseProxy{Rewrite: func(request *httputil.ProxyRequest) {
		request.SetURL(&url.URL{Scheme: "http", Host: site.Addr})
	}})
	proxy.Start()
	site.URL = public
	return site
}

// Insecure is the address under Host of a loopback server's "host:port" or URL.
func Insecure(server string) string {
	return "http://" + net.JoinHostPort(Host, server[strings.LastIndex(server, ":")+1:])
}

// Restart starts the server again after Kill, on the same port and data.
func (s *Site) Restart() {
	s.t.Helper()
	if err := s.Start(); err != nil {
		s.t.Fatal(err)
	}
}

// OpenRoom makes a room through the API, as this tab's guest, and enters it.
func (tab *Tab) OpenRoom(site string, settings protocol.NewRoom) protocol.RoomLinks {
	tab.t.Helper()
	body, _ := json.Marshal(settings) // It always encodes.
	// Any page gives the guest a cookie, even one for a room that is not there.
	tab.ExpectErrors("status of 404.*/r/none$")
	tab.Go(site + "/r/none")
	links := tab.Eval[protocol.RoomLinks](`fetch("../api/rooms", {method: "POST", body: JSON.stringify(` + string(body) + `)})
		.then(async reply => reply.ok ? reply.json() : Promise.reject(new Error(await reply.text())))`)
	tab.Enter(links.URL)
	return links
}

// TakeSeat opens an invite and sits down.
func (tab *Tab) TakeSeat(invite string) {
	tab.t.Helper()
	tab.Enter(invite)
	tab.Click("#sit")
	tab.WaitShown("body[data-status=playing]")
}

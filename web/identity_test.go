package web_test

import (
	"bytes"
	"errors"
	"io/fs"
	"log/slog"
	"net/http"
	"net/netip"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/web"
	"github.com/banmen/banmen/web/webtest"
)

func TestLookingAtAnInviteTakesNoSeatAndStoresNobody(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	host := clienttest.Register(t, site.URL, "Host")
	id := host.Open(reversi).ID
	visit := ask(t, http.MethodGet, site.URL+"/r/"+id, "")
	if cookie := visit.cookies[0]; !cookie.HttpOnly || cookie.Secure || cookie.SameSite != http.SameSiteLaxMode || cookie.MaxAge < 365*24*3600 {
		t.Errorf("the cookie is %v", cookie)
	}
	guest := ask(t, http.MethodGet, site.URL+"/api/me", "", visit.identity()...).field("id")
	if _, err := site.Hub.Store.Player(guest); guest == "" || !errors.Is(err, store.ErrNotFound) || host.Look(id).Status != room.Waiting {
		t.Errorf("guest %q: %v", guest, err)
	}

	renamed := ask(t, http.MethodPut, site.URL+"/api/me", `{"name": " ka\u3099 "}`, visit.identity()...)
	site.Restart()
	later := ask(t, http.MethodGet, site.URL+"/r/"+id, "", visit.identity()...)
	if me := ask(t, http.MethodGet, site.URL+"/api/me", "", later.identity()...); me.body != renamed.body || me.field("id") != guest ||
		!slices.Equal(later.identity(), visit.identity()) {
		t.Errorf("a later visit is %s with %v", me.body, later.cookies)
	}
}

func TestANewNameShowsAtTheTableAndInTheChat(t *testing.T) {
	t.Parallel()
	table := clienttest.Seat(t, webtest.Start(t).URL, ticTacToe)
	say(table.Sockets[0], "before")
	if err := table.Players[0].Do(t.Context(), http.MethodPut, "/api/me", protocol.NewPlayer{Name: "Renamed"}, nil); err != nil {
		t.Fatal(err)
	}
	table.Await(func(s *protocol.Snapshot) bool { return s.Players[0].Name == "Renamed" })
	say(table.Sockets[0], "after")
	expectChat(t, table.Players[1].Join(table.ID), "Renamed: before", "Renamed: after")
}

func TestATokenIsNeededToActAndIsWrittenNowhere(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	site := webtest.Start(t, webtest.Alone, func(s *webtest.Site) {
		s.Hub.Log = slog.New(slog.NewTextHandler(&log, nil))
		s.Web.Log = s.Hub.Log
	})
	table := clienttest.Seat(t, site.URL, ticTacToe)
	for _, headers := range [][]string{nil, {"Authorization", "Bearer " + hub.NewToken()}, {"Authorization", "Bearer " + table.Players[0].ID}, {"Cookie", "banmen=x"}} {
		if got := ask(t, http.MethodPost, site.URL+"/api/rooms", `{"game": "reversi"}`, headers...); got.status != 401 {
			t.Errorf("with %v: %d %s", headers, got.status, got.body)
		}
	}
	ask(t, http.MethodPost, site.URL+"/api/rooms", "", append(bearer(table.Players[0]), "Origin", "https://elsewhere.example")...)

	written := log.Bytes()
	folder := os.DirFS(site.Folder)
	names, _ := fs.Glob(folder, "banmen.db*")
	for _, name := range names {
		data, _ := fs.ReadFile(folder, name)
		written = append(written, data...)
	}
	if player := table.Players[0]; !bytes.Contains(written, []byte(player.ID)) || bytes.Contains(written, []byte(player.Token)) {
		t.Error("the id should be written, and the token not")
	}
}

func TestAHandoverWorksOnceAndSigningOutEndsOnlyThatDevice(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, ticTacToe)
	h, laptop := site.Web.Hub, table.Players[0]
	visitor, err := h.Identify(hub.Visitor{}, laptop.Token)
	if err != nil {
		t.Fatal(err)
	}
	secret, _ := h.BeginHandover(visitor)
	phone := clienttest.Anonymous(t, site.URL)
	if phone.Token, err = h.FinishHandover(hub.Visitor{}, secret); err != nil {
		t.Fatal(err)
	}
	if _, err := h.FinishHandover(hub.Visitor{}, secret); !errors.Is(err, hub.ErrHandoverGone) {
		t.Errorf("a second use: %v", err)
	}

	onPhone := phone.Join(table.ID)
	if err := h.SignOut(visitor); err != nil {
		t.Fatal(err)
	}
	table.Sockets[0].CloseCode()
	for _, headers := range [][]string{bearer(laptop), {"Cookie", "banmen=" + laptop.Token}} {
		if got := ask(t, http.MethodGet, site.URL+"/api/me", "", headers...); got.status != 401 {
			t.Errorf("after signing out, %s gives %s", headers[0], got.body)
		}
	}
	onPhone.Do(client.Move("b2", 0))
	table.Sockets[1].Await(atRev(1))
}

func TestOnlyTheSitesOwnOriginMayPostOrOpenASocket(t *testing.T) {
	t.Parallel()
	var log bytes.Buffer
	site := webtest.Start(t, func(s *webtest.Site) {
		s.Web.PublicURL, _ = web.ParsePublicURL("https://Club.example:443/banmen/")
		s.Web.Log = slog.New(slog.NewTextHandler(&log, nil))
	})
	id := clienttest.Register(t, site.URL, "Host").Open(reversi).ID
	for _, c := range []struct {
		headers []string
		allowed bool
	}{
		{nil, true},
		{[]string{"Origin", site.URL}, true},
		{[]string{"Origin", "https://club.example"}, true},
		{[]string{"Origin", "https://new.tunnel.example", "Host", "new.tunnel.example"}, true},
		{[]string{"Origin", "https://new.tunnel.example", "X-Forwarded-Host", "new.tunnel.example"}, true},
		{[]string{"Origin", "https://elsewhere.example"}, false},
		{[]string{"Origin", "http://127.0.0.1:1"}, false},
		{[]string{"Origin", "null"}, false},
		{[]string{"Sec-Fetch-Site", "same-site"}, false},
	} {
		post := ask(t, http.MethodPost, site.URL+"/banmen/api/players", `{"name": "A"}`, c.headers...)
		socket := ask(t, http.MethodGet, site.URL+"/r/"+id+"/ws", "", slices.Concat(upgrade, c.headers)...)
		if got := [2]int{post.status, socket.status}; got != map[bool][2]int{true: {201, 101}, false: {403, 403}}[c.allowed] {
			t.Errorf("%v: %v", c.headers, got)
		}
	}
	if !strings.Contains(log.String(), "--public-url") || !strings.Contains(log.String(), "https://elsewhere.example") {
		t.Errorf("the log does not give the fix: %s", &log)
	}
}

func TestAnInviteUsesTheAddressThatOthersCanReach(t *testing.T) {
	t.Parallel()
	onLAN := func(s *webtest.Site) { s.Web.Listening = netip.MustParseAddrPort("192.168.1.20:8080") }
	public := func(s *webtest.Site) { s.Web.PublicURL, _ = web.ParsePublicURL("https://club.example/banmen") }
	for want, c := range map[string]struct {
		option  func(*webtest.Site)
		headers []string
		secure  bool
	}{
		"http://192.168.1.20:8080/r/":    {onLAN, []string{"Host", "localhost:8080"}, false},
		"http://laptop.local:8080/r/":    {onLAN, []string{"Host", "laptop.local:8080"}, false},
		"https://new.tunnel.example/r/":  {onLAN, []string{"Host", "new.tunnel.example", "X-Forwarded-Proto", "https"}, true},
		"https://club.example/banmen/r/": {public, []string{"Host", "club.example"}, true},
	} {
		site := webtest.Start(t, c.option)
		created := ask(t, http.MethodPost, site.URL+"/api/rooms", `{"game": "reversi"}`, append(bearer(clienttest.Register(t, site.URL, "Host")), c.headers...)...)
		page := ask(t, http.MethodGet, site.URL+"/r/"+created.field("id"), "", c.headers...)
		if created.field("url") != want+created.field("id") || page.cookies[0].Secure != c.secure {
			t.Errorf("want %s, got %s with %v", want, created.body, page.cookies)
		}
	}
}

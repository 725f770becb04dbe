package web_test

import (
	"fmt"
	"net/http"
	"net/netip"
	"strconv"
	"testing"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/webtest"
)

// expectCutOff repeats a request until it is told to wait, which must not be within its burst.
func expectCutOff(t *testing.T, burst int, request func(try int) answer) {
	t.Helper()
	for try := range 3 * burst {
		if got := request(try); got.status == http.StatusTooManyRequests {
			if wait, _ := strconv.Atoi(got.header.Get("Retry-After")); try < burst || wait < 1 || got.field("code") != "rate_limited" {
				t.Errorf("try %d was refused with %s, to wait %d s", try, got.body, wait)
			}
			return
		}
	}
	t.Error("it was never cut off")
}

func TestAForwardedAddressCountsOnlyFromATrustedProxy(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		trusted, forwardedFor string
		othersSpared          bool
	}{
		"no trusted proxy":        {"10.0.0.0/8", "192.0.2.%d", false},
		"a forged first hop":      {"127.0.0.1/32", "192.0.2.%d, 198.51.100.1", true},
		"two trusted proxies":     {"127.0.0.0/8", "192.0.2.%d, 198.51.100.1, 127.0.0.2", true},
		"a proxy that adds ports": {"127.0.0.1/32", "198.51.100.1:1%d", true},
		"one IPv6 subscriber":     {"127.0.0.1/32", "2001:db8::%d", true},
	} {
		t.Run(name, func(t *testing.T) {
			site := webtest.Start(t, webtest.Alone, func(site *webtest.Site) { site.Web.TrustedProxies = []netip.Prefix{netip.MustParsePrefix(c.trusted)} })
			succeed(t, site.Web.Hub.SetPassphrase(passphrase))
			guess := func(text, from string) answer {
				return ask(t, http.MethodGet, site.URL+"/api/lobby", "", protocol.PassphraseHeader, text, "X-Forwarded-For", from)
			}
			guess(passphrase, "") // From now on, guesses cost no stretching.
			expectCutOff(t, 250, func(try int) answer { return guess("wrong", fmt.Sprintf(c.forwardedFor, try%250)) })
			for _, other := range []string{"203.0.113.9", ""} {
				// An allowance may have come back meanwhile, but not two.
				guess("wrong", other)
				if got := guess("wrong", other); (got.status == http.StatusUnauthorized) != c.othersSpared {
					t.Errorf("someone from %q got %d", other, got.status)
				}
			}
		})
	}
}

func TestAPlayersRoomsSocketsAndChatAreLimited(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Alone)
	player := clienttest.Register(t, site.URL, "Eager")
	id := player.Open(ticTacToe).ID
	expectCutOff(t, 99, func(int) answer {
		return ask(t, http.MethodPost, site.URL+"/api/rooms", `{"game": "tictactoe"}`, bearer(player)...)
	})
	expectCutOff(t, 10, func(int) answer { return ask(t, http.MethodGet, site.URL+"/api/me/data", "", bearer(player)...) })

	speaker := player.Join(id)
	for range 60 {
		speaker.Do(client.Say("again"))
	}
	if refused := speaker.Next[*protocol.Error](); refused.Code != "rate_limited" || refused.RetryAfter < 1 || len(speaker.Chat) < 20 {
		t.Errorf("after %d lines: %+v", len(speaker.Chat), refused)
	}

	for range 99 {
		player.Connect(client.Lobby)
	}
	_, err := player.Dial(t.Context(), client.Lobby)
	expectCode(t, err, "rate_limited")
	clienttest.Register(t, site.URL, "Neighbour").Join(id)
}

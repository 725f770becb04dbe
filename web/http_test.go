package web_test

import (
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub/client/clienttest"
)

// answer is a whole HTTP reply.
type answer struct {
	status  int
	header  http.Header
	cookies []*http.Cookie
	body    string
}

// ask sends one request and follows no redirect. Headers are pairs of name and value.
func ask(t testing.TB, method, address, body string, headers ...string) answer {
	t.Helper()
	request, err := http.NewRequestWithContext(t.Context(), method, address, strings.NewReader(body))
	if err != nil {
		t.Fatal(err)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	if host := request.Header.Get("Host"); host != "" {
		request.Host = host
	}
	reply, err := http.DefaultTransport.RoundTrip(request)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	got := answer{status: reply.StatusCode, header: reply.Header, cookies: reply.Cookies()}
	if got.status != http.StatusSwitchingProtocols {
		data, _ := io.ReadAll(reply.Body)
		got.body = string(data)
	}
	return got
}

func (a answer) field(name string) string {
	var fields map[string]any
	_ = json.Unmarshal([]byte(a.body), &fields)
	text, _ := fields[name].(string)
	return text
}

// identity is the Cookie header that a browser would send next.
func (a answer) identity() []string {
	for _, cookie := range a.cookies {
		if strings.HasPrefix(cookie.Name, "banmen") {
			return []string{"Cookie", cookie.Name + "=" + cookie.Value}
		}
	}
	return nil
}

func bearer(player *clienttest.Player) []string {
	if player.Token == "" {
		return nil
	}
	return []string{"Authorization", "Bearer " + player.Token}
}

var upgrade = []string{"Connection", "Upgrade", "Upgrade", "websocket", "Sec-WebSocket-Version", "13", "Sec-WebSocket-Key", "MDEyMzQ1Njc4OWFiY2RlZg=="}

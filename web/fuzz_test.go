package web_test

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/web"
	"github.com/banmen/banmen/web/webtest"
)

func FuzzTheAPIAnswersInJSONAndNeverBlamesItself(f *testing.F) {
	routes := [][2]string{{"POST", "/api/players"}, {"PUT", "/api/me"}, {"POST", "/api/rooms"}, {"GET", "/api/positions"}}
	f.Add(uint8(0), `{"name": "Aki", "bot": true}`)
	f.Add(uint8(1), `{"name": "\ud800"}`)
	f.Add(uint8(2), `{"game": "othello", "side": 1, "clock": {"initial": 9223372036854775807, "increment": 0}, "moves": "f5"}`)
	f.Add(uint8(2), `{"game": "tictactoe", "computer": -1, "seated": null, "public": true, "opponent": ""}`)
	f.Add(uint8(3), `game=reversi&moves=f5d6%00`)

	site := webtest.Start(f, noRateLimits)
	handler, player := web.New(site.Web), clienttest.Register(f, site.URL, "Fuzzer")
	f.Fuzz(func(t *testing.T, choice uint8, input string) {
		route := routes[int(choice)%len(routes)]
		request, reply := httptest.NewRequest(route[0], route[1], strings.NewReader(input)), httptest.NewRecorder()
		request.URL.RawQuery = input
		request.Header.Set("Authorization", "Bearer "+player.Token)
		handler.ServeHTTP(reply, request)
		if reply.Code >= http.StatusInternalServerError || !json.Valid(reply.Body.Bytes()) {
			t.Errorf("%v answered %d %s", route, reply.Code, reply.Body)
		}
	})
}

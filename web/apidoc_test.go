package web_test

import (
	"encoding/json"
	"net/http"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/gorilla/websocket"

	"github.com/banmen/banmen/engine/enginetest"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

// Every reply in every test on a webtest.Site is held against the OpenAPI description. These tests do the rest.

func TestEveryRouteOfTheAPIIsDescribed(t *testing.T) {
	t.Parallel()
	sources, _ := filepath.Glob("*.go")
	routes := 0
	for _, source := range sources {
		for _, match := range regexp.MustCompile(`"([A-Z]+ /api/[^" ]*)"`).FindAllStringSubmatch(string(enginetest.ReadFile(t, source)), -1) {
			route := match[1]
			if strings.HasSuffix(source, "_test.go") || strings.HasSuffix(route, "/ws") || strings.HasSuffix(route, ".json") {
				continue
			}
			if routes++; !webtest.Described(route) {
				t.Errorf("%s is missing from apidoc/parts", route)
			}
		}
	}
	if routes == 0 {
		t.Error("no route was found")
	}
}

func TestTheServedOpenAPIDescriptionTellsRightFromWrong(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	contract := webtest.NewContract([]byte(ask(t, http.MethodGet, site.URL+"/api/openapi.json", "").body))
	for body, valid := range map[string]bool{
		`{"game": "reversi", "side": 0, "clock": {"initial": 300, "increment": 0}}`: true,
		`{"game": "reversi", "side": 2}`:                                            false,
		`{"game": "reversi", "colour": 0}`:                                          false,
	} {
		if err := contract.Check([]byte(body), "paths", "/api/rooms", "post", "requestBody", "content", "application/json", "schema"); (err == nil) != valid {
			t.Errorf("%s: %v", body, err)
		}
	}
}

func TestRealFramesKeepToTheServedSchema(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Alone)
	contract := webtest.NewContract([]byte(ask(t, http.MethodGet, site.URL+"/api/socket.schema.json", "").body))
	seen := map[string]bool{}
	check := func(frame []byte, definition string) {
		var message struct{ Type string }
		_ = json.Unmarshal(frame, &message)
		seen[message.Type] = true
		if err := contract.Check(frame, "$defs", definition); err != nil {
			t.Errorf("%s: %v", frame, err)
		}
	}
	// exchange sends frames, then reads up to one that has some text.
	exchange := func(conn *websocket.Conn, until string, frames ...string) {
		for _, frame := range frames {
			check([]byte(frame), "ClientMessage")
			_ = conn.WriteMessage(websocket.TextMessage, []byte(frame))
		}
		for frame := ""; !strings.Contains(frame, until); {
			var err error
			if frame, err = readUntil(conn, ""); err != nil {
				t.Fatal(err)
			}
			check([]byte(frame), "ServerMessage")
		}
	}

	bot := clienttest.RegisterAs(t, site.URL, protocol.NewPlayer{Name: "Bot", Bot: true})
	host := clienttest.Register(t, site.URL, "Host")
	id := host.Open(protocol.NewRoom{Game: "reversi", Public: true, Moves: "f5", Clock: &room.TimeControl{Initial: 600}}).ID
	lobby, table, opponent := rawSocket(t, site, client.Lobby, bot), rawSocket(t, site, client.Room(id), bot), host.Join(id)

	exchange(table, `"moves":"f5d6"`, `{"type":"sit"}`, `{"type":"move","move":"d6","rev":0}`)
	opponent.Do(client.Move("c3", 1))
	opponent.Await(atRev(2))
	opponent.Close()
	exchange(table, `"claimIn"`)
	exchange(table, `"offer"`, `{"type":"chat","phrase":"oops"}`, `{"type":"undo","rev":2}`, `{"type":"offer","what":"draw"}`)
	exchange(lobby, `"bots":[{`, `{"type":"host","game":"reversi"}`, `{"type":"seek","game":"reversi","bots":true}`)
	host.Open(protocol.NewRoom{Game: "reversi", Opponent: bot.ID})
	exchange(lobby, `"paired"`)
	exchange(table, `"pong"`, `{"type":"resign"}`, `{"type":"ping"}`)

	for _, kind := range []string{"seat", "snapshot", "chat", "error", "pong", "lobby", "seeking", "paired"} {
		if !seen[kind] {
			t.Errorf("no %s came", kind)
		}
	}
}

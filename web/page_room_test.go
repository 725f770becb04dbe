package web_test

import (
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

func roomMarkup(t *testing.T, address string, wanted ...string) (markup string, header http.Header) {
	t.Helper()
	reply, err := http.Get(address)
	if err != nil {
		t.Fatal(err)
	}
	defer reply.Body.Close()
	body, err := io.ReadAll(reply.Body)
	if err != nil || reply.StatusCode != http.StatusOK {
		t.Fatalf("%s gave %d, %v", address, reply.StatusCode, err)
	}
	for _, part := range wanted {
		if !strings.Contains(string(body), part) {
			t.Errorf("%s lacks %s", address, part)
		}
	}
	return string(body), reply.Header
}

func TestALinkPreviewDescribesTheInviteAndTakesNoSeat(t *testing.T) {
	site := webtest.Start(t)
	maker := clienttest.Register(t, site.URL, "Aki")
	links := maker.Open(protocol.NewRoom{Game: "reversi"})
	roomMarkup(t, links.URL, `og:title" content="Reversi"`, "You are invited", `og:url" content="`+links.URL, "noindex", "this network only")
	if status := maker.Look(links.ID).Status; status != room.Waiting {
		t.Errorf("the room is %s", status)
	}
	if markup, _ := roomMarkup(t, maker.Open(protocol.NewRoom{Game: "reversi", Public: true}).URL); strings.Contains(markup, "noindex") {
		t.Error("a public room is hidden from search engines")
	}
}

func TestTheRoomArrivesWithItsPositionInTheMarkup(t *testing.T) {
	table := clienttest.Seat(t, webtest.Start(t).URL, protocol.NewRoom{Game: "reversi"})
	table.Play("f5")
	markup, _ := roomMarkup(t, table.URL+"?lang=ja", `aria-label="f5, 黒" data-last`, `aria-label="d4, 白"`, `id="headline">白番です`)
	if squares := strings.Count(markup, `<button class="piece"`); squares != 64 {
		t.Errorf("%d squares", squares)
	}
}

func TestOnlyTheEmbeddedBoardMayBeFramed(t *testing.T) {
	table := clienttest.Seat(t, webtest.Start(t).URL, protocol.NewRoom{Game: "tictactoe"})
	for address, want := range map[string]bool{table.URL: false, table.WatchURL: false, table.WatchURL + "/embed": true} {
		_, header := roomMarkup(t, address)
		if framed := !strings.Contains(header.Get("Content-Security-Policy"), "frame-ancestors") && header.Get("X-Frame-Options") == ""; framed != want {
			t.Errorf("%s may be framed: %v", address, framed)
		}
	}
	roomMarkup(t, table.WatchURL+"/embed?theme=dark", `data-theme="dark"`)
}

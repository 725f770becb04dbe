package web_test

import (
	"bufio"
	"bytes"
	"fmt"
	"mime/multipart"
	"net"
	"net/http"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/web/webtest"
)

func upload(t *testing.T, guest *webtest.Guest, game, content string) webtest.Page {
	t.Helper()
	var body bytes.Buffer
	form := multipart.NewWriter(&body)
	_ = form.WriteField("game", game) // Writing to memory cannot fail.
	file, _ := form.CreateFormFile("file", "games.txt")
	_, _ = file.Write([]byte(content))
	form.Close()
	return guest.Send(http.MethodPost, "/import", form.FormDataContentType(), &body)
}

func TestOneImportedGameOpensAtOnceHoweverItWasTyped(t *testing.T) {
	t.Parallel()
	guest := webtest.Start(t, fullyEquipped).NewGuest(t)
	for _, c := range []struct{ game, text, want string }{
		{"reversi", "1. Ｆ５ d6\r\n2. C3", "/replay?game=reversi&moves=f5d6c3"},
		{"tictactoe", "\ufeffＢ２, a1 C1\r\n\r\n", "/replay?game=tictactoe&moves=b2a1c1"},
	} {
		for _, page := range []webtest.Page{guest.Post("/import", "game", c.game, "text", c.text), upload(t, guest, c.game, c.text)} {
			if page.Want(http.StatusOK).Path != c.want {
				t.Errorf("%q led to %s", c.text, page.Path)
			}
		}
	}
}

func TestSeveralImportedGamesAreListedWithTheBadOnesExplained(t *testing.T) {
	t.Parallel()
	guest := webtest.Start(t, fullyEquipped).NewGuest(t)
	const file = "(;GM[2]PB[Aki]PW[Ben];B[f5];W[f6])\n(;GM[2];B[f5];W[a1])\n(;GM[2];B[e6];W[f4])"
	if links := upload(t, guest, "reversi", file).Want(http.StatusOK, "Aki", "Game 2, move 2").Find(`href="(/replay[^"]+)"`); len(links) != 2 {
		t.Errorf("the list has %v", links)
	}
	records := decoded[protocol.Records](t, guest.Send(http.MethodPost, "/api/records", "", strings.NewReader(file))).Records
	if len(records) != 3 || records[0].Names[1] != "Ben" || records[1].Error.Code != "bad_request" || records[2].Moves != "e6f4" {
		t.Errorf("the API read %+v", records)
	}
}

func TestAnImportThatFailsSaysWhyAndKeepsThePaste(t *testing.T) {
	t.Parallel()
	guest := webtest.Start(t, fullyEquipped).NewGuest(t)
	guest.Post("/import", "text", "f5d6a1").Want(http.StatusBadRequest, "move 3: a1 is illegal", ">f5d6a1</textarea>")
	guest.Post("/import", "text", " ").Want(http.StatusBadRequest, "No game was found")
	guest.Post("/import", "game", "tictactoe").Want(http.StatusBadRequest, "No game was found")
	guest.Post("/import", "game", "tictactoe", "text", "b2b2").Want(http.StatusBadRequest, "Move 2")
	guest.Send(http.MethodPost, "/import", "multipart/form-data; boundary=x", strings.NewReader("--x\r\ncut")).Want(http.StatusBadRequest, "did not arrive whole")
	guest.Send(http.MethodPost, "/api/records", "", strings.NewReader("f5f5")).Want(http.StatusBadRequest, "already taken")
}

func TestAnImportIsBoundedInGamesAndBytes(t *testing.T) {
	t.Parallel()
	guest := webtest.Start(t, fullyEquipped).NewGuest(t)
	for games, truncated := range map[int]bool{1000: false, 1001: true} {
		reply := decoded[protocol.Records](t, guest.Send(http.MethodPost, "/api/records", "", strings.NewReader(strings.Repeat("f5d6c3\n", games))))
		if len(reply.Records) != 1000 || reply.Truncated != truncated {
			t.Errorf("of %d games, %d came, with truncated %v", games, len(reply.Records), reply.Truncated)
		}
	}
	long := strings.Repeat("x", 101)
	upload(t, guest, "reversi", strings.Repeat("(;GM[2]PB["+long+"]EV["+long+"];B[f5])", 2)).Want(http.StatusOK, long[1:]).Lacks(long)
	upload(t, guest, "reversi", strings.Repeat("\n", 4<<20)).Want(http.StatusRequestEntityTooLarge, "too large")
}

func TestTextThatGrowsWhenItIsFoldedIsRefusedAsAnyOther(t *testing.T) {
	t.Parallel()
	guest := webtest.Start(t, fullyEquipped).NewGuest(t)
	growing := strings.Repeat("\ufdfa", 10_000)
	upload(t, guest, "tictactoe", growing).Want(http.StatusRequestEntityTooLarge, "2000 characters")
	upload(t, guest, "tictactoe", strings.Repeat(growing[:300]+"\n", 100)).Want(http.StatusRequestEntityTooLarge, "2000 characters")
	for _, path := range []string{"/join", "/name", "/rooms", "/events", "/enter", "/sign-in"} {
		guest.Post(path, "code", growing).Want(http.StatusRequestEntityTooLarge, "16 KiB")
	}
}

func TestLargeImportsTakeTurnsAndSmallOnesDoNotWait(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Alone, fullyEquipped)
	var stalled net.Conn
	for range 4 {
		conn, err := net.Dial("tcp", strings.TrimPrefix(site.URL, "http://"))
		if err != nil {
			t.Fatal(err)
		}
		defer conn.Close()
		// The server asks for the body once the upload has its turn.
		fmt.Fprint(conn, "POST /api/records HTTP/1.1\r\nHost: banmen.test\r\nContent-Length: 1000000\r\nExpect: 100-continue\r\n\r\n")
		if status, err := bufio.NewReader(conn).ReadString('\n'); !strings.Contains(status, "100") {
			t.Fatal(status, err)
		}
		stalled = conn
	}
	guest, large := site.NewGuest(t), "f5d6"+strings.Repeat("\n", 100<<10)
	if upload(t, guest, "reversi", large).Want(http.StatusTooManyRequests, "large files").Header.Get("Retry-After") == "" {
		t.Error("the refusal does not say how long to wait")
	}
	upload(t, guest, "reversi", "f5d6").Want(http.StatusOK)
	stalled.Close()
	for upload(t, guest, "reversi", large).Status == http.StatusTooManyRequests {
		t.Log("the upload that was cut off still has its turn")
	}
}

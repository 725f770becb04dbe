package web_test

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/banmen/banmen/web/webtest"
)

func handoverPath(site *webtest.Site, from *webtest.Guest, next string) string {
	page := from.Post("/devices?next="+url.QueryEscape(next)).Want(http.StatusOK, `class="qr"`)
	return strings.TrimPrefix(page.Find(`id="device-link" readonly value="([^"]+)"`)[0], site.URL)
}

func TestALinkMovesAnIdentityOnceAndOnlyByAPost(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	laptop, phone, preview := site.NewGuest(t), site.NewGuest(t), site.NewGuest(t)
	laptop.Post("/name", "name", "Aki")
	room := laptop.Post("/rooms", "game", "reversi").Path
	laptop.Get("/devices").Want(http.StatusOK, "you are Aki").Lacks("device-link")
	link := handoverPath(site, laptop, room)

	preview.Get(link).Want(http.StatusOK, "Continue as Aki", "noindex").Lacks("already has games")
	preview.Get("/").Lacks(room)
	laptop.Get(link).Want(http.StatusOK, "already Aki")
	phone.Post("/rooms", "game", "tictactoe")
	phone.Get(link).Want(http.StatusOK, "already has games")
	if arrived := phone.Post(link).Want(http.StatusOK); arrived.Path != room {
		t.Errorf("the phone arrived at %s", arrived.Path)
	}
	for _, device := range []*webtest.Guest{laptop, phone} {
		device.Get("/").Want(http.StatusOK, `value="Aki"`, room)
	}
	preview.Post(link).Want(http.StatusNotFound, "has been used")
}

func TestNextNeverLeavesTheSite(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	laptop, phone := site.NewGuest(t), site.NewGuest(t)
	phone.Client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	for _, next := range []string{"//other.invalid", "https://other.invalid", `/\other.invalid`, "/\t/other.invalid", "/../up", "/%2e%2e/up", "javascript:1", "games"} {
		link, _, _ := strings.Cut(handoverPath(site, laptop, "/"), "?")
		if to := phone.Post(link + "?next=" + url.QueryEscape(next)).Want(http.StatusSeeOther).Header.Get("Location"); to != "/" {
			t.Errorf("%q led to %q", next, to)
		}
	}
}

func TestSigningOutEndsThisDevicesCookieAlone(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	shared, own, copied := site.NewGuest(t), site.NewGuest(t), site.NewGuest(t)
	shared.Post("/name", "name", "Aki")
	own.Post(handoverPath(site, shared, "/"))
	address, _ := url.Parse(site.URL)
	copied.Client.Jar.SetCookies(address, shared.Client.Jar.Cookies(address))

	shared.Get("/sign-out").Want(http.StatusNotFound)
	copied.Get("/devices").Want(http.StatusOK, "never be Aki again")
	shared.Post("/sign-out").Want(http.StatusOK).Lacks("Aki")
	copied.Get("/").Want(http.StatusOK).Lacks("Aki")
	own.Get("/").Want(http.StatusOK, `value="Aki"`)
}

package web

import (
	"errors"
	"hash/crc32"
	"net/http"
	"strings"
	"time"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/web/locale"
)

// cookieLife is the most that browsers allow. Every page renews it.
const cookieLife = 400 * 24 * time.Hour

const languageCookie = "lang"

// identityCookie differs between sites that share a host under different prefixes.
func (s *server) identityCookie() string { return "banmen" + strings.ReplaceAll(s.prefix, "/", "_") }

// identify refuses a bad token, but takes a bad cookie as none: a browser's user can do nothing about it.
func (s *server) identify(v *visit) (err error) {
	if scheme, token, _ := strings.Cut(v.r.Header.Get("Authorization"), " "); strings.EqualFold(scheme, "Bearer") {
		v.visitor, err = s.Hub.Identify(v.visitor, strings.TrimSpace(token))
		return err
	}
	if token := v.cookie(s.identityCookie()); token != "" {
		if err = s.becomeGuest(v, token); errors.Is(err, hub.ErrBadToken) {
			return nil
		}
	}
	return err
}

func (s *server) becomeGuest(v *visit, token string) (err error) {
	v.visitor, err = s.Hub.IdentifyGuest(v.visitor, token, func(id string) string {
		return v.page.T("player.guest", "Number", 1000+crc32.ChecksumIEEE([]byte(id))%9000)
	})
	return err
}

// welcome renews a browser's cookie, or gives it one. Nothing is stored until the guest does something.
func (s *server) welcome(v *visit) error {
	token := v.cookie(s.identityCookie())
	if v.visitor.ID == "" {
		token = hub.NewToken()
		if err := s.becomeGuest(v, token); err != nil {
			return err
		}
	}
	if token != "" {
		s.setIdentity(v, token)
	}
	return nil
}

// setIdentity makes the browser whoever the token is, from its next request on.
func (s *server) setIdentity(v *visit, token string) { v.setCookie(s.identityCookie(), token) }

// chooseLanguage follows the switch, which is remembered, and otherwise the browser.
func (v *visit) chooseLanguage() *locale.Locale {
	switched := v.page.Query.Get("lang")
	chosen := locale.Match(switched, v.cookie(languageCookie), v.r.Header.Get("Accept-Language"))
	if switched == chosen.Tag {
		v.setCookie(languageCookie, switched)
	}
	return chosen
}

func (v *visit) cookie(name string) string {
	if cookie, err := v.r.Cookie(name); err == nil {
		return cookie.Value
	}
	return ""
}

func (v *visit) setCookie(name, value string) {
	http.SetCookie(v.w, &http.Cookie{
		Name:     name,
		Value:    value,
		Path:     "/",
		MaxAge:   int(cookieLife.Seconds()),
		HttpOnly: true,
		SameSite: http.SameSiteLaxMode,
		// On plain HTTP, as on a LAN, a browser would drop a secure cookie.
		Secure: strings.HasPrefix(v.page.Origin, "https://"+v.r.Host) || requestScheme(v.r) == "https",
	})
}

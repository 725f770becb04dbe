package web

import (
	"errors"
	"net/http"
	"net/url"
	"path"
	"strings"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/static"
	"github.com/banmen/banmen/web/view"
)

// gated stands in front of every route, so that a private server keeps one that is added later private too.
func (s *server) gated(w http.ResponseWriter, r *http.Request) {
	if !s.Hub.Private() || opensToAll(r) {
		s.mux.ServeHTTP(w, r)
		return
	}
	s.handler(s.failGate, s.admit)(w, r)
}

// opensToAll is what the gate's own page and a health check need.
func opensToAll(r *http.Request) bool {
	// The routes go by the escaped path, in which %2F is no slash.
	clean := path.Clean(r.URL.EscapedPath())
	return clean == "/healthz" || clean == view.GatePath && r.Method == http.MethodPost ||
		strings.HasPrefix(clean, static.Route) && r.Method == http.MethodGet
}

func (s *server) passCookie() string { return s.identityCookie() + "-pass" }

func (s *server) admit(v *visit) (err error) {
	pass := v.cookie(s.passCookie())
	typed := v.r.Header.Get(protocol.PassphraseHeader)
	if typed != "" {
		if pass, err = s.Hub.PassFor(v.visitor, typed); err != nil {
			return err
		}
	}
	ctx, err := s.Hub.Admit(v.r.Context(), pass)
	if err != nil {
		return err
	}
	if typed == "" && !forPrograms(v.r) {
		v.setCookie(s.passCookie(), pass)
	}
	s.mux.ServeHTTP(v.w, v.r.WithContext(ctx))
	return nil
}

func forPrograms(r *http.Request) bool {
	return strings.HasPrefix(r.URL.Path, "/api/") || strings.HasSuffix(r.URL.Path, "/ws")
}

func (s *server) failGate(v *visit, err error) {
	if forPrograms(v.r) {
		s.failJSON(v, err)
		return
	}
	next := "/"
	if v.r.Method == http.MethodGet {
		next = v.r.URL.RequestURI()
	}
	_ = s.showGate(v, next, err) // Rendering answers its own failures.
}

func (s *server) showGate(v *visit, next string, err error) error {
	status, refused := s.refusal(v, err)
	if errors.Is(err, hub.ErrNoPassphrase) {
		refused.Message = ""
	}
	return v.render(status, view.Gate(v.page, next, refused.Message))
}

// enterGate takes the passphrase from the gate's form, and goes on to the page that was asked for.
func (s *server) enterGate(v *visit) error {
	form, err := v.form()
	if err != nil {
		return err
	}
	next := &url.URL{Path: "/"}
	if asked, err := url.Parse(form.Get("next")); err == nil {
		// Only the path and query are kept, so it cannot lead to another site.
		next = &url.URL{Path: path.Clean("/" + asked.Path), RawQuery: asked.RawQuery}
	}
	pass, err := s.Hub.PassFor(v.visitor, form.Get("passphrase"))
	if err != nil {
		v.page.Path, v.page.Query = next.EscapedPath(), next.Query() // For the language switch.
		return s.showGate(v, next.String(), err)
	}
	v.setCookie(s.passCookie(), pass)
	return v.redirect(next.String())
}

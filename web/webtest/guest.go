package webtest

import (
	"html"
	"io"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"regexp"
	"strings"
	"testing"
)

// Guest is a browser without JavaScript: it keeps cookies, sends forms and follows redirects.
type Guest struct {
	Client *http.Client
	// Header goes with every request.
	Header http.Header
	site   *Site
	t      testing.TB
}

// Page is what a Guest got, after any redirects.
type Page struct {
	Status int
	Header http.Header
	// Path has the query too.
	Path, Body string
	t          testing.TB
}

// NewGuest is someone who has never visited.
func (s *Site) NewGuest(t testing.TB) *Guest {
	jar, _ := cookiejar.New(nil) // It never fails.
	return &Guest{Client: &http.Client{Jar: jar}, Header: http.Header{}, site: s, t: t}
}

// Get opens a path.
func (g *Guest) Get(path string) Page {
	g.t.Helper()
	return g.Send(http.MethodGet, path, "", nil)
}

// Post sends a form with pairs of field and value.
func (g *Guest) Post(path string, pairs ...string) Page {
	g.t.Helper()
	form := url.Values{}
	for i := 0; i < len(pairs); i += 2 {
		form.Add(pairs[i], pairs[i+1])
	}
	return g.Send(http.MethodPost, path, "application/x-www-form-urlencoded", strings.NewReader(form.Encode()))
}

// Send makes any request.
func (g *Guest) Send(method, path, contentType string, body io.Reader) Page {
	g.t.Helper()
	request, err := http.NewRequestWithContext(g.t.Context(), method, g.site.URL+path, body)
	if err != nil {
		g.t.Fatal(err)
	}
	request.Header = g.Header.Clone()
	request.Header.Set("Content-Type", contentType)
	reply, err := g.Client.Do(request)
	if err != nil {
		g.t.Fatal(err)
	}
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	if err != nil {
		g.t.Fatal(err)
	}
	return Page{Status: reply.StatusCode, Header: reply.Header, Path: reply.Request.URL.RequestURI(), Body: string(text), t: g.t}
}

// Want fails the test unless the page has a status, and holds each text once its entities are decoded.
func (p Page) Want(status int, texts ...string) Page {
	p.t.Helper()
	if p.Status != status {
		p.t.Fatalf("%s gave %d, not %d:\n%s", p.Path, p.Status, status, p.Body)
	}
	for _, text := range texts {
		if !strings.Contains(html.UnescapeString(p.Body), text) {
			p.t.Fatalf("%s lacks %q:\n%s", p.Path, text, p.Body)
		}
	}
	return p
}

// Lacks fails the test if the page's source holds any of the texts.
func (p Page) Lacks(texts ...string) Page {
	p.t.Helper()
	for _, text := range texts {
		if strings.Contains(p.Body, text) {
			p.t.Errorf("%s holds %q", p.Path, text)
		}
	}
	return p
}

// Find gives the first group of each match of a pattern, with its entities decoded.
func (p Page) Find(pattern string) (found []string) {
	for _, match := range regexp.MustCompile(pattern).FindAllStringSubmatch(p.Body, -1) {
		found = append(found, html.UnescapeString(match[1]))
	}
	return found
}

package web

import (
	"net/http"

	"github.com/a-h/templ"
	"github.com/klauspost/compress/gzhttp"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/web/view"
)

// visit is one request, with who sent it and how to word the reply.
type visit struct {
	w       http.ResponseWriter
	r       *http.Request
	visitor hub.Visitor
	page    view.Page
}

// A step of serving a visit gives an error only if it has not begun to reply.
type step func(*visit) error

// page routes a page, or a form's action, for someone who gets a guest's cookie if they have none.
func (s *server) page(pattern string, serve step) {
	s.mux.Handle(pattern, gzhttp.GzipHandler(s.handler(s.failPage, s.checkOrigin, s.identify, s.welcome, serve)))
}

// anonymousPage routes a page that is the same for everyone, and sets no identity.
func (s *server) anonymousPage(pattern string, serve step) {
	s.mux.Handle(pattern, gzhttp.GzipHandler(s.handler(s.failPage, s.checkOrigin, serve)))
}

// api routes a request that is answered, and refused, in JSON.
func (s *server) api(pattern string, serve step) {
	s.mux.Handle(pattern, s.handler(s.failJSON, s.checkOrigin, s.identify, serve))
}

func (s *server) socket(pattern string, serve step) {
	s.mux.Handle(pattern, s.handler(s.failJSON, s.checkUpgrade, s.identify, serve))
}

func (s *server) handler(fail func(*visit, error), steps ...step) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		v := &visit{w: w, r: r}
		v.page = view.Page{Origin: s.origin(r), Prefix: s.prefix, Path: r.URL.Path, Query: r.URL.Query(), Theme: v.cookie(view.ThemeCookie)}
		v.page.Locale = v.chooseLanguage()
		v.visitor = hub.Visitor{Address: s.clientNetwork(r), Language: v.page.Locale, Agent: r.UserAgent()}
		r.Body = http.MaxBytesReader(w, r.Body, mostUpload)
		for _, next := range steps {
			if err := next(v); err != nil {
				fail(v, err)
				return
			}
		}
	}
}

// render sends a page.
func (v *visit) render(status int, page templ.Component) error {
	v.w.Header().Set("Content-Language", v.page.Tag)
	templ.Handler(page, templ.WithStatus(status)).ServeHTTP(v.w, v.r)
	return nil
}

// redirect answers a form by sending the browser to a path on this site.
func (v *visit) redirect(path string) error {
	http.Redirect(v.w, v.r, v.page.URL(path), http.StatusSeeOther)
	return nil
}

package static

import (
	"net/http"
	"path"
	"strconv"
	"strings"
)

// Handler serves the addresses that Path gives.
func Handler() http.Handler { return http.HandlerFunc(serve) }

func serve(w http.ResponseWriter, r *http.Request) {
	version, name, _ := strings.Cut(strings.TrimPrefix(r.URL.Path, Route), "/")
	if !Has(name) {
		http.NotFound(w, r)
		return
	}
	header := w.Header()
	header.Set("Content-Type", contentTypes[path.Ext(name)])
	header.Set("Vary", "Accept-Encoding")
	header.Set("Cache-Control", "public, max-age=31536000, immutable")
	if version != embedded().version {
		// A page that stayed open through an upgrade still gets what it loads on demand.
		header.Set("Cache-Control", "no-store")
	}
	body, gzipped := embedded().assets[name].bodies()
	if strings.Contains(r.Header.Get("Accept-Encoding"), "gzip") {
		header.Set("Content-Encoding", "gzip")
		body = gzipped
	}
	header.Set("Content-Length", strconv.Itoa(len(body)))
	_, _ = w.Write(body) // The browser has gone.
}

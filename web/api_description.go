package web

import "github.com/banmen/banmen/web/apidoc"

func (s *server) showOpenAPI(v *visit) error {
	return v.ok(apidoc.OpenAPI(v.page.Origin+s.prefix), nil)
}

func showSocketSchema(v *visit) error { return v.ok(apidoc.SocketSchema(), nil) }

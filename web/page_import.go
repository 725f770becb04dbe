package web

import (
	"io"
	"net/http"
	"strings"

	"github.com/banmen/banmen/web/view"
)

func (s *server) importPage(v *visit) error {
	return s.renderImport(v, http.StatusOK, view.Import{}, v.page.Query.Get("game"))
}

// importForm opens a single game at once, and lists several.
func (s *server) importForm(v *visit) error {
	var page view.Import
	form, err := v.uploadedForm()
	if err == nil {
		page.Text = form.Get("text")
		var source io.Reader = strings.NewReader(page.Text)
		if file, _, err := v.r.FormFile("file"); err == nil {
			defer file.Close()
			source = file
		}
		page.Imported, err = s.importGames(form.Get("game"), source)
	}
	if err != nil {
		status, refused := s.refusal(v, err)
		return s.renderImport(v, status, view.Import{Text: page.Text, Refusal: refused.Message}, form.Get("game"))
	}
	if games := page.Imported.Games; len(games) == 1 {
		return v.redirect(games[0].Path)
	}
	return s.renderImport(v, http.StatusOK, page, form.Get("game"))
}

func (s *server) renderImport(v *visit, status int, page view.Import, game string) (err error) {
	if page.Rules, err = s.importedRules(game); err != nil {
		return err
	}
	page.Games, page.MostBytes = s.Hub.Games(), mostUpload
	return v.render(status, view.ImportPage(v.page, page))
}

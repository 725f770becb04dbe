package web

import (
	"mime"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
)

var errNoFormat = problem.New("not_found.format", "These games cannot be downloaded as “{{.Format}}”.")

// attach makes the reply a file to save.
func (v *visit) attach(name, contentType string) {
	v.w.Header().Set("Content-Type", contentType+"; charset=utf-8")
	v.w.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": name}))
}

// attachRecords begins a file of records in a format, and gives the way to add each game.
func (s *server) attachRecords(v *visit, rules *engine.Rules, format, name string) (add func(engine.Record) error, err error) {
	records := s.recordsOf(rules)
	formats := records.Formats()
	index := slices.IndexFunc(formats, func(known engine.RecordFormat) bool { return known.Name == format })
	if index < 0 {
		return nil, errNoFormat.With("Format", engine.Excerpt(format))
	}
	v.attach(name+formats[index].Extension, "text/plain")
	return func(record engine.Record) error { return records.Write(v.w, format, record) }, nil
}

// asText puts an apostrophe wherever a spreadsheet could start a formula. Japanese Excel takes the full-width signs
// too, and where the list separator is a semicolon, a cell starts after each one.
func asText(name string) string {
	cells := strings.Split(name, ";")
	for i, cell := range cells {
		if start := strings.TrimLeft(norm.NFKC.String(cell), ` "`); start != "" && strings.ContainsAny(start[:1], "=+-@") {
			cells[i] = "'" + cell
		}
	}
	return strings.Join(cells, ";")
}

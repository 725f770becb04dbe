package store

import (
	"slices"
	"strings"
	"testing"
)

func TestEveryTableAboutAPlayerIsDownloadedAndErasedWithThem(t *testing.T) {
	s, err := Open(t.Context(), t.TempDir(), nil)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	tables, err := all(t.Context(), s.readers, column[string], `
		SELECT t.name FROM sqlite_schema t, pragma_table_info(t.name) c WHERE t.type = 'table' AND c.name = 'player'`)
	if !slices.Contains(tables, "chat") {
		t.Fatalf("found %q, %v", tables, err)
	}
	var shown strings.Builder
	for _, kind := range personal {
		shown.WriteString(kind.show + " ")
	}
	for _, table := range tables {
		if !strings.Contains(shown.String(), " "+table+" ") {
			t.Errorf("%s is missing from personal", table)
		}
	}
}

package view

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"

	"github.com/banmen/banmen/web/locale"
)

// An id that is put together at run time shows here as its fixed start, with group 2 set.
var messageUse = regexp.MustCompile("\\b[tT]\\(\\s*[\"`]([a-z_]+\\.[\\w.]*)(\"\\s*\\+|\\$\\{)?")

func TestEveryMessageThatAPageOrScriptUsesExists(t *testing.T) {
	uses := 0
	for _, folder := range []string{"..", "../../static/js"} {
		files := os.DirFS(folder)
		err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
			if kind := path.Ext(name); err != nil || kind != ".go" && kind != ".js" || strings.HasSuffix(name, "_test.go") {
				return err
			}
			source, err := fs.ReadFile(files, name)
			for _, use := range messageUse.FindAllStringSubmatch(string(source), -1) {
				uses++
				if id, partial := use[1], use[2] != ""; !locale.English.Has(id) && (!partial || len(locale.English.Under(id)) == 0) {
					t.Errorf("%s uses %q, which has no text", name, id)
				}
			}
			return err
		})
		if err != nil {
			t.Fatal(err)
		}
	}
	if uses < 100 {
		t.Errorf("found only %d uses, so the pattern no longer fits the code", uses)
	}
}

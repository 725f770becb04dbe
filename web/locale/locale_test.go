package locale

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/banmen/banmen/engine"
)

// declaredProblems reads the English of every problem from the source, by message id.
func declaredProblems(t *testing.T) map[string]string {
	declaration := regexp.MustCompile(`problem\.New\(\s*"([^"]+)",\s*"((?:[^"\\]|\\.)*)"`)
	problems := map[string]string{"problem.internal": ""}
	module := os.DirFS("../..")
	err := fs.WalkDir(module, ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && entry.Name() == "node_modules" {
			return fs.SkipDir
		}
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		source, err := fs.ReadFile(module, path)
		for _, match := range declaration.FindAllStringSubmatch(string(source), -1) {
			if _, twice := problems["problem."+match[1]]; twice {
				t.Errorf("%s declares %s again", path, match[1])
			}
			problems["problem."+match[1]] = match[2]
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return problems
}

func blanks(text string) []string {
	found := regexp.MustCompile(`{{\.\w+}}`).FindAllString(text, -1)
	slices.Sort(found)
	return slices.Compact(found)
}

func TestEveryTextIsTranslatedWithTheSameBlanks(t *testing.T) {
	english := declaredProblems(t)
	maps.Copy(english, English.texts().templates)
	for _, locale := range All[1:] {
		for id, text := range english {
			if translated, ok := locale.texts().templates[id]; !ok || !slices.Equal(blanks(translated), blanks(text)) {
				t.Errorf("%s in %s is %q, for %q", id, locale.Tag, translated, text)
			}
		}
		for id := range locale.texts().templates {
			if _, ok := english[id]; !ok {
				t.Errorf("%s in %s translates nothing", id, locale.Tag)
			}
		}
	}
}

func TestPreferencesChooseTheLanguage(t *testing.T) {
	for header, want := range map[string]*Locale{"": English, "ja-JP,en;q=0.5": Japanese, "fr,ja;q=0.3": Japanese, "de": English} {
		if got := Match(header); got != want {
			t.Errorf("%q chose %s", header, got.Tag)
		}
	}
}

func TestProblemsAreExplainedInEachLanguage(t *testing.T) {
	taken := engine.ErrTaken.With("Move", "a1")
	for locale, want := range map[*Locale]string{English: "a1 is already taken.", Japanese: "a1 は空いていません。"} {
		if got := locale.Explain(taken); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
		if got := locale.Explain(errors.New("secret")); strings.Contains(got, "secret") {
			t.Errorf("showed %q", got)
		}
	}
}

package static

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
)

func get(address, encoding string) *httptest.ResponseRecorder {
	request, reply := httptest.NewRequest(http.MethodGet, address, nil), httptest.NewRecorder()
	request.Header.Set("Accept-Encoding", encoding)
	Handler().ServeHTTP(reply, request)
	return reply
}

func TestEveryFileIsServedForGoodAndTheSameUnderGzip(t *testing.T) {
	for name := range embedded().assets {
		plain, gzipped := get(Path(name), ""), get(Path(name), "gzip, br")
		if header := plain.Header(); header.Get("Content-Type") == "" || !strings.Contains(header.Get("Cache-Control"), "immutable") {
			t.Errorf("%s has the headers %v", name, header)
		}
		reader, err := gzip.NewReader(gzipped.Body)
		if err != nil {
			t.Fatal(name, err)
		}
		if body, _ := io.ReadAll(reader); !bytes.Equal(body, plain.Body.Bytes()) {
			t.Errorf("%s differs under gzip", name)
		}
		if strings.Contains(plain.Body.String(), "@import") {
			t.Errorf("%s still imports a stylesheet", name)
		}
	}
}

func TestAnotherVersionIsServedButNotKept(t *testing.T) {
	if reply := get(Route+"old/css/base.css", ""); reply.Code != http.StatusOK || reply.Header().Get("Cache-Control") != "no-store" {
		t.Errorf("got %d %v", reply.Code, reply.Header())
	}
}

func TestOnlyFilesAreServed(t *testing.T) {
	for _, address := range []string{Route, Path(""), Path("css"), Path("css/none.css"), Path("static.go")} {
		if code := get(address, "").Code; code != http.StatusNotFound {
			t.Errorf("%s gave %d", address, code)
		}
	}
}

func TestModulesFollowImports(t *testing.T) {
	if got, want := Modules("js/table/state.js"), []string{"js/table/state.js", "js/page.js", "js/socket.js"}; !slices.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	for name, asset := range embedded().assets {
		for _, imported := range asset.imports {
			if !Has(imported) {
				t.Errorf("%s imports %s, which is missing", name, imported)
			}
		}
	}
}

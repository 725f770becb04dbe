package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// The compiler is left out, as it would take minutes.
func TestEachArchiveHasItsProgramTheManualAndAChecksum(t *testing.T) {
	r := release{Version: "v1.2.3", Out: t.TempDir(), Targets: []string{"darwin/arm64", "windows/amd64"}}
	t.Chdir("../..")
	if err := r.make(func(system, processor string) ([]byte, error) { return []byte(system + processor), nil }); err != nil {
		t.Fatal(err)
	}
	read := func(name string) []byte { return must(os.ReadFile(filepath.Join(r.Out, name))) }
	const mac, windows = "banmen-v1.2.3-darwin-arm64", "banmen-v1.2.3-windows-amd64"
	tarred, zipped := read(mac+".tar.gz"), read(windows+".zip")
	if got := string(read("SHA256SUMS")); got != fmt.Sprintf("%x  %s.tar.gz\n%x  %s.zip\n", sha256.Sum256(tarred), mac, sha256.Sum256(zipped), windows) {
		t.Errorf("the checksums are\n%s", got)
	}

	files := must(zip.NewReader(bytes.NewReader(zipped), int64(len(zipped))))
	for name, want := range map[string]string{
		"banmen.exe": "windowsamd64", "LICENSE": "MIT", "docs/banmen.service": "ExecStart", "THIRD-PARTY.txt": "The Gorilla WebSocket Authors",
	} {
		if !strings.Contains(string(must(fs.ReadFile(files, windows+"/"+name))), want) {
			t.Errorf("%s lacks %q", name, want)
		}
	}

	entries := tar.NewReader(must(gzip.NewReader(bytes.NewReader(tarred))))
	entry := must(entries.Next())
	for entry.Name != mac+"/banmen" {
		entry = must(entries.Next())
	}
	if program := must(io.ReadAll(entries)); string(program) != "darwinarm64" || entry.Mode != 0o755 {
		t.Errorf("the program is %q, with mode %o", program, entry.Mode)
	}
}

func TestAVersionThatIsNoPlainWordIsRefused(t *testing.T) {
	if err := (release{Version: "../v1 -X"}).make(nil); err == nil || !strings.Contains(err.Error(), "not a version") {
		t.Error(err)
	}
}

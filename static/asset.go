package static

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"path"
	"regexp"
	"sync"

	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/js"
)

// Package mime would ask the system, and Windows may answer that a script is plain text.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".png": "image/png",
	".svg": "image/svg+xml",
}

var minifiers = map[string]minify.MinifierFunc{".css": css.Minify, ".js": js.Minify}

type asset struct {
	imports []string
	// bodies gives the file minified, then that gzipped. The work waits for the first request.
	bodies func() (plain, gzipped []byte)
}

func newAsset(name string, source []byte) *asset {
	return &asset{
		imports: importsOf(name, source),
		bodies: sync.OnceValues(func() ([]byte, []byte) {
			plain := minified(name, joined(name))
			return plain, compressed(plain)
		}),
	}
}

var styleImport = regexp.MustCompile(`(?m)^@import "([^"]+)";`)

// joined puts each stylesheet in the place of its @import, which saves a round trip and compresses better.
func joined(name string) []byte {
	source, err := sources.ReadFile(name)
	if err != nil {
		panic(err)
	}
	return styleImport.ReplaceAllFunc(source, func(line []byte) []byte {
		return joined(path.Join(path.Dir(name), string(styleImport.FindSubmatch(line)[1])))
	})
}

func minified(name string, source []byte) []byte {
	minifier, ok := minifiers[path.Ext(name)]
	if !ok {
		return source
	}
	var small bytes.Buffer
	if err := minifier(minify.New(), &small, bytes.NewReader(source), nil); err != nil {
		panic(fmt.Sprintf("%s: %v", name, err))
	}
	return small.Bytes()
}

func compressed(plain []byte) []byte {
	var small bytes.Buffer
	// The level is valid, and writing to memory cannot fail.
	writer, _ := gzip.NewWriterLevel(&small, gzip.BestCompression)
	_, _ = writer.Write(plain)
	_ = writer.Close()
	return small.Bytes()
}

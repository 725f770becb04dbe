// Package static embeds the pages' scripts, styles and pictures. They are plain files with no build step.
package static

import (
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"io/fs"
	"path"
	"regexp"
	"slices"
	"sync"
)

//go:embed css img js
var sources embed.FS

// Route is where Handler belongs, below any path prefix.
const Route = "/static/"

type library struct {
	// version is one hash of every file. As a segment of each address, it leaves relative imports working.
	version string
	assets  map[string]*asset
}

var embedded = sync.OnceValue(func() library {
	assets, hash := map[string]*asset{}, sha256.New()
	_ = fs.WalkDir(sources, ".", func(name string, _ fs.DirEntry, _ error) error {
		if source, err := sources.ReadFile(name); err == nil { // A folder cannot be read.
			assets[name] = newAsset(name, source)
			hash.Write(append([]byte(name), source...))
		}
		return nil
	})
	return library{version: hex.EncodeToString(hash.Sum(nil)[:5]), assets: assets}
})

// Path is the address of a file such as "css/base.css", without any path prefix.
func Path(name string) string { return Route + embedded().version + "/" + name }

// Has reports whether there is such a file.
func Has(name string) bool { return embedded().assets[name] != nil }

var moduleImport = regexp.MustCompile(`(?m)^import\s[^;]*?"(\.[^"]+)";`)

// Modules lists scripts and all that they import, so that a page can ask for them at once. It leaves out what they
// load on demand.
func Modules(scripts ...string) []string {
	modules := slices.Clone(scripts)
	for i := 0; i < len(modules); i++ {
		for _, name := range embedded().assets[modules[i]].imports {
			if !slices.Contains(modules, name) {
				modules = append(modules, name)
			}
		}
	}
	return modules
}

func importsOf(name string, source []byte) (names []string) {
	for _, match := range moduleImport.FindAllSubmatch(source, -1) {
		names = append(names, path.Join(path.Dir(name), string(match[1])))
	}
	return names
}

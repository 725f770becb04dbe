// Banmen-release builds Banmen for every supported system, as archives with checksums. Run it from the top of a clone.
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/alecthomas/kong"
)

type release struct {
	Version string   `arg:"" help:"What “banmen version” will say, such as v1.0.0."`
	Out     string   `default:"dist" type:"path" placeholder:"DIR" help:"Where the archives go. Default: ${default}."`
	Targets []string `default:"linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64,windows/arm64" placeholder:"OS/ARCH" help:"Default: ${default}."`
}

func main() {
	var r release
	kong.Parse(&r, kong.Name("banmen-release")).FatalIfErrorf(r.make(r.compile))
}

var plainVersion = regexp.MustCompile(`^\w[\w.+-]*$`)

func (r release) make(compile func(system, processor string) ([]byte, error)) error {
	if !plainVersion.MatchString(r.Version) {
		return fmt.Errorf("%q is not a version such as v1.0.0", r.Version)
	}
	papers, err := readPapers(os.DirFS("."))
	if err != nil {
		return fmt.Errorf("run this from the top of a clone: %w", err)
	}
	if err := os.MkdirAll(r.Out, 0o755); err != nil {
		return err
	}
	var checksums strings.Builder
	for _, target := range r.Targets {
		system, processor, _ := strings.Cut(target, "/")
		program, err := compile(system, processor)
		if err == nil {
			papers["THIRD-PARTY.txt"], err = notices(system, processor)
		}
		if err != nil {
			return fmt.Errorf("building for %s: %w", target, err)
		}
		name, archive, err := pack(fmt.Sprintf("banmen-%s-%s-%s", r.Version, system, processor), system, program, papers)
		if err := errors.Join(err, r.save(name, archive)); err != nil {
			return err
		}
		fmt.Fprintf(&checksums, "%x  %s\n", sha256.Sum256(archive), name)
	}
	return r.save("SHA256SUMS", []byte(checksums.String()))
}

func (r release) save(name string, data []byte) error {
	path := filepath.Join(r.Out, name)
	fmt.Println(path)
	return os.WriteFile(path, data, 0o644)
}

func (r release) compile(system, processor string) ([]byte, error) {
	program := filepath.Join(r.Out, "banmen.partial")
	defer os.Remove(program)
	build := goFor(system, processor, "build", "-trimpath", "-buildvcs=auto", "-ldflags=-s -w -X main.version="+r.Version, "-o", program, "./cmd/banmen")
	if err := build.Run(); err != nil {
		return nil, err
	}
	return os.ReadFile(program)
}

package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/tools/go/packages"
)

// Building for another system takes a minute, nearly all of it on libraries. This needs only their declarations.
func TestBanmenTypeChecksForOtherSystems(t *testing.T) {
	top := must(filepath.Abs("../..")) + string(filepath.Separator)
	parse := func(files *token.FileSet, name string, source []byte) (*ast.File, error) {
		file, err := parser.ParseFile(files, name, source, parser.SkipObjectResolution)
		if err == nil && !strings.HasPrefix(name, top) {
			for _, declaration := range file.Decls {
				if function, ok := declaration.(*ast.FuncDecl); ok {
					function.Body = nil
				}
			}
		}
		return file, err
	}
	for system, processor := range map[string]string{"windows": "amd64", "darwin": "arm64"} {
		t.Run(system, func(t *testing.T) {
			programs := must(packages.Load(&packages.Config{
				Mode: packages.LoadAllSyntax, Dir: top, ParseFile: parse,
				Env: append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor),
			}, "./cmd/banmen"))
			for p := range packages.Postorder(programs) {
				for _, failure := range p.Errors {
					// Without their bodies, the libraries have errors such as unused imports.
					if failure.Kind != packages.TypeError || strings.HasPrefix(failure.Pos, top) {
						t.Error(failure)
					}
				}
			}
		})
	}
}

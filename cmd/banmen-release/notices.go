package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

var noticeName = regexp.MustCompile(`(?i)^(licen[cs]e|copying|notice)`)

// goFor prepares the go command for one target.
func goFor(system, processor string, args ...string) *exec.Cmd {
	command := exec.Command("go", args...)
	command.Env = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor)
	command.Stderr = os.Stderr
	return command
}

// notices joins the licences of the modules in a target's program, which ask to travel with it.
func notices(system, processor string) ([]byte, error) {
	const eachModule = `{{with .Module}}{{if not .Main}}{{.Path}}@{{.Version}} {{.Dir}}{{end}}{{end}}`
	listed, err := goFor(system, processor, "list", "-deps", "-f", eachModule, "./cmd/banmen").Output()
	if err != nil {
		return nil, err
	}
	text := bytes.NewBufferString("Banmen includes the Go standard library (https://go.dev/LICENSE) and these modules, unchanged.\n" +
		"\"go mod download MODULE@VERSION\" gets the source of each.\n")
	for _, line := range slices.Compact(slices.Sorted(strings.Lines(string(listed)))) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		files, err := os.ReadDir(folder)
		if err != nil {
			return nil, err
		}
		for _, file := range files {
			if !noticeName.MatchString(file.Name()) || file.IsDir() {
				continue
			}
			notice, err := os.ReadFile(filepath.Join(folder, file.Name()))
			if err != nil {
				return nil, err
			}
			fmt.Fprintf(text, "\n==== %s, %s\n\n%s", module, file.Name(), notice)
		}
	}
	return text.Bytes(), nil
}

package main

import (
	"cmp"
	"fmt"
	"runtime"
	"runtime/debug"
)

// version is set by banmen-release. Any other build goes by what the Go toolchain recorded.
var version string

type versionCommand struct{}

func (versionCommand) Run() error {
	_, err := fmt.Println(describeBuild())
	return err
}

func describeBuild() string {
	name, commit := version, ""
	if build, ok := debug.ReadBuildInfo(); ok {
		name = cmp.Or(name, build.Main.Version)
		for _, setting := range build.Settings {
			if setting.Key == "vcs.revision" {
				commit = fmt.Sprintf("commit %.12s, ", setting.Value)
			}
		}
	}
	return fmt.Sprintf("banmen %s (%s%s, %s/%s)", name, commit, runtime.Version(), runtime.GOOS, runtime.GOARCH)
}

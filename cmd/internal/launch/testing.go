package launch

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"sync"
	"testing"
)

var binaryFolder string

var sharedBinary = sync.OnceValues(func() (path string, err error) {
	if binaryFolder, err = os.MkdirTemp("", "banmen"); err != nil {
		return "", err
	}
	lookAtSources()
	return Build(binaryFolder)
})

// lookAtSources keeps go test from reusing a result after the binary has changed: it watches only the folders that
// the test itself has read.
func lookAtSources() {
	_, here, _, _ := runtime.Caller(0)
	for _, folder := range []string{"cmd/banmen", "engine", "hub", "static", "web"} {
		_ = filepath.WalkDir(filepath.Join(here, "../../../..", folder), func(string, fs.DirEntry, error) error { return nil })
	}
}

// Prepare gives a server that speaks English, is not started yet, and is killed when the test ends. It skips the test
// under -short. The tests of a package share one binary, so their TestMain ends with RemoveBinary.
func Prepare(t testing.TB, args ...string) *Server {
	t.Helper()
	if testing.Short() {
		t.Skip("runs the real binary")
	}
	path, err := sharedBinary()
	if err != nil {
		t.Fatal(err)
	}
	server := &Server{Binary: path, Data: t.TempDir(), Args: args, Env: []string{"LC_ALL=C"}}
	t.Cleanup(server.Kill)
	return server
}

// RemoveBinary cleans up after Prepare.
func RemoveBinary() { _ = os.RemoveAll(binaryFolder) }

// Require finds another program. Without it the test is skipped, or under CI=true fails.
func Require(t testing.TB, program string) string {
	t.Helper()
	for _, name := range []string{program, "/usr/sbin/" + program} {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	giveUp := t.Skipf
	if os.Getenv("CI") == "true" {
		giveUp = t.Fatalf
	}
	giveUp("this test needs %s: install it, or put it on the PATH", program)
	return ""
}

// Beside runs another program until the test ends, and shows its output if the test fails.
func Beside(t testing.TB, env []string, program string, args ...string) {
	t.Helper()
	var output transcript
	command := exec.Command(Require(t, program), args...)
	command.Env, command.Stdout, command.Stderr = append(os.Environ(), env...), &output, &output
	if err := command.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		_ = command.Process.Kill() // It may have ended already.
		_ = command.Wait()
		if t.Failed() {
			t.Logf("%s said:\n%s", program, output.String())
		}
	})
}

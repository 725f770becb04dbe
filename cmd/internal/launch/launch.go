// Package launch builds the real banmen binary and runs it on loopback, for tests and benchmarks.
package launch

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"sync"
	"syscall"
	"time"
)

// Build compiles banmen into a folder, and gives the binary's path. The working directory must be in the module.
func Build(folder string) (string, error) {
	binary := filepath.Join(folder, "banmen")
	if runtime.GOOS == "windows" {
		binary += ".exe"
	}
	// Leaving out the debugging tables halves the time to link.
	output, err := exec.Command("go", "build", "-ldflags=-w", "-o", binary, "github.com/banmen/banmen/cmd/banmen").CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("building banmen: %w\n%s", err, output)
	}
	return binary, nil
}

// Server is a banmen serve process. Fill in the first fields, then Start it.
type Server struct {
	Binary, Data string
	// Args follow those for the address and the data folder, and Env is added to this process's.
	Args, Env []string
	// Wrapper is a command, such as taskset, that replaces itself with the server.
	Wrapper []string

	// Addr is a free port on 127.0.0.1, chosen by the first Start and kept by later ones.
	Addr string

	process *os.Process
	exited  chan struct{}
	exit    error
	output  transcript
}

var announcement = regexp.MustCompile(`https?://(127\.0\.0\.1:\d+)\S*\n`)

// Start returns once the server takes connections. After Kill or Stop, it starts it again on the same port and data.
func (s *Server) Start() error {
	if s.Addr == "" {
		s.Addr = "127.0.0.1:0"
	}
	words := append(append([]string{}, s.Wrapper...), s.Binary, "serve", "--addr", s.Addr, "--data", s.Data)
	command := exec.Command(words[0], append(words[1:], s.Args...)...)
	command.Env = append(os.Environ(), s.Env...)
	command.Stdout, command.Stderr = &s.output, &s.output
	earlier := len(s.Output())
	if err := command.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	s.process, s.exited = command.Process, exited
	go func() {
		s.exit = command.Wait()
		close(exited)
	}()

	for giveUp := time.After(time.Minute); ; {
		if found := announcement.FindStringSubmatch(s.Output()[earlier:]); found != nil {
			s.Addr = found[1]
			return nil
		}
		select {
		case <-exited:
			return fmt.Errorf("the server ended (%w): %s", s.exit, s.Output()[earlier:])
		case <-giveUp:
			s.Kill()
			return errors.New("the server did not start: " + s.Output()[earlier:])
		case <-time.After(2 * time.Millisecond):
		}
	}
}

// URL is the server's address.
func (s *Server) URL() string { return "http://" + s.Addr }

// Process is for signals and measurements.
func (s *Server) Process() *os.Process { return s.process }

// Output is all that the server has printed and logged, in every run.
func (s *Server) Output() string { return s.output.String() }

// Kill ends the server at once, as kill -9 does. It is safe to call on one that is not running.
func (s *Server) Kill() {
	if s.process != nil {
		_ = s.process.Kill() // It may have ended already.
		<-s.exited
	}
}

// Stop asks the server to end with SIGTERM, and gives how it did.
func (s *Server) Stop() error {
	if err := s.process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	<-s.exited
	return s.exit
}

type transcript struct {
	mu   sync.Mutex
	text bytes.Buffer
}

func (t *transcript) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.Write(p)
}

func (t *transcript) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.text.String()
}

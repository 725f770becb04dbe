// Package backing runs the servers behind a cluster, PostgreSQL and NATS, on loopback for tests and benchmarks.
package backing

import (
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"time"
)

// ErrMissing says that a server is not installed.
var ErrMissing = errors.New("is not installed")

// Program is a server that keeps its port and its folder from one start to the next.
type Program struct {
	Addr string

	folder  string
	command []string
	ready   func() error
	process *os.Process
	exited  chan struct{}
}

// find also looks where Debian puts servers, and takes the newest.
func find(name string) (string, error) {
	versions, _ := filepath.Glob("/usr/lib/postgresql/*/bin/" + name)
	slices.Reverse(versions)
	for _, candidate := range slices.Concat([]string{name, "/usr/sbin/" + name}, versions) {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", fmt.Errorf("%s %w", name, ErrMissing)
}

func newProgram() (p *Program, port string, err error) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, "", err
	}
	defer listener.Close()
	p = &Program{Addr: listener.Addr().String()}
	_, port, _ = net.SplitHostPort(p.Addr)
	p.folder, err = os.MkdirTemp("", "banmen-backing")
	return p, port, err
}

// Start returns once the server answers.
func (p *Program) Start() error {
	log, err := os.Create(filepath.Join(p.folder, "log"))
	if err != nil {
		return err
	}
	defer log.Close()
	command := exec.Command(p.command[0], p.command[1:]...)
	command.Dir, command.Stdout, command.Stderr = p.folder, log, log
	if err := command.Start(); err != nil {
		return err
	}
	exited := make(chan struct{})
	p.process, p.exited = command.Process, exited
	go func() {
		_ = command.Wait() // Its log says why.
		close(exited)
	}()
	for giveUp := time.After(time.Minute); p.ready() != nil; {
		select {
		case <-time.After(10 * time.Millisecond):
			continue
		case <-exited:
		case <-giveUp:
		}
		return fmt.Errorf("%s did not start:\n%s", p.command[0], p.Log())
	}
	return nil
}

// Log is what the server has said since it last started.
func (p *Program) Log() string {
	said, _ := os.ReadFile(filepath.Join(p.folder, "log"))
	return string(said)
}

// Process is for signals and measurements.
func (p *Program) Process() *os.Process { return p.process }

// End sends a signal, and waits until the server is gone.
func (p *Program) End(signal os.Signal) {
	if p.process != nil {
		_ = p.process.Signal(signal) // It may have ended already.
		<-p.exited
	}
}

package main

import (
	"errors"
	"fmt"
	"io"
	"os/exec"
	"slices"
	"strings"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai/gtp"
)

// program is a running GTP engine.
type program struct {
	*gtp.Client
	name      string
	process   *exec.Cmd
	patience  time.Duration
	moveTimes []time.Duration
}

func startProgram(commandLine string, patience time.Duration, stderr io.Writer) (*program, error) {
	words := strings.Fields(commandLine)
	if len(words) == 0 {
		return nil, errors.New("a program's command line is empty")
	}
	process := exec.Command(words[0], words[1:]...)
	process.Stderr, process.WaitDelay = stderr, time.Second
	commands, inErr := process.StdinPipe()
	answers, outErr := process.StdoutPipe()
	if err := errors.Join(inErr, outErr); err != nil {
		return nil, err
	}
	return &program{Client: gtp.NewClient(commands, answers), name: commandLine, process: process, patience: patience}, process.Start()
}

// do ends the program if an exchange with it takes too long.
func (p *program) do(exchange func() error) error {
	watchdog := time.AfterFunc(p.patience, func() { _ = p.process.Process.Kill() })
	err := exchange()
	if !watchdog.Stop() {
		err = fmt.Errorf("no answer within %v", p.patience)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", p.name, err)
	}
	return nil
}

func (p *program) timedMove(side engine.Side) (move string, err error) {
	err = p.do(func() error {
		began := time.Now()
		move, err = p.Move(side)
		p.moveTimes = append(p.moveTimes, time.Since(began))
		return err
	})
	return move, err
}

func (p *program) timing() string {
	if len(p.moveTimes) == 0 {
		return p.name + ": no moves"
	}
	slices.Sort(p.moveTimes)
	var total time.Duration
	for _, took := range p.moveTimes {
		total += took
	}
	count := len(p.moveTimes)
	return fmt.Sprintf("%s: ms a move: mean %.2f, p99 %.2f, longest %.2f", p.name,
		total.Seconds()*1000/float64(count), p.moveTimes[count*99/100].Seconds()*1000, p.moveTimes[count-1].Seconds()*1000)
}

// stop has no error to give: the match is over, or has already failed.
func (p *program) stop() {
	_ = p.do(func() error {
		_, _ = p.Ask("quit")
		return p.process.Wait()
	})
}

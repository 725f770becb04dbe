package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"

	"github.com/prometheus/procfs"

	"github.com/banmen/banmen/cmd/internal/launch"
)

// rig is the machine as every measurement uses it.
type rig struct {
	Span    time.Duration `default:"5s" help:"How long the shortest measurements last, after a third as long to warm up."`
	Cores   []string      `default:"0,1" help:"The server's core and the load's. Empty leaves both to the system."`
	Scratch string        `type:"existingdir" placeholder:"DIR" help:"Where servers keep their data. It should be on a real disk. Default: the temporary folder."`
	Binary  string        `type:"existingfile" placeholder:"FILE" help:"The banmen to measure. By default it is built from this checkout."`

	folder string
}

// with prepares the rig, runs measurements on it in turn, and clears up.
func (r *rig) with(measurements ...func(context.Context, *rig) error) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	defer stop()
	// The load's own collections would count in every server's latency.
	defer debug.SetGCPercent(debug.SetGCPercent(800))
	if runtime.GOOS != "linux" {
		progress("CPU time, memory and pinning to cores need Linux. Those figures are left out.")
		r.Cores = nil
	}
	if len(r.Cores) != 0 && len(r.Cores) != 2 {
		return errors.New("--cores takes two cores, such as 0,1")
	}
	if r.folder, err = os.MkdirTemp(r.Scratch, "banmen-bench"); err != nil {
		return err
	}
	defer os.RemoveAll(r.folder)
	if r.Binary == "" {
		if r.Binary, err = launch.Build(r.folder); err != nil {
			return err
		}
	}
	for _, measure := range measurements {
		if err := measure(ctx, r); err != nil {
			return err
		}
	}
	return nil
}

// banmen is a server with its defaults, apart from the limits on rates.
func (r *rig) banmen(args ...string) *launch.Server {
	return &launch.Server{Binary: r.Binary, Args: append(args, "--no-rate-limits")}
}

// layout is how a server and its load share the two cores.
type layout int

const (
	coreEach layout = iota
	bothCores
)

// serve runs a server for the length of one measurement, in an empty data folder unless it has one.
func (r *rig) serve(server *launch.Server, cores layout, measure func() error) (err error) {
	if server.Data == "" {
		if server.Data, err = os.MkdirTemp(r.folder, "data"); err != nil {
			return err
		}
		defer os.RemoveAll(server.Data)
	}
	if len(r.Cores) > 0 {
		servers, loads := r.Cores[:1], r.Cores[1:]
		if cores == bothCores {
			servers, loads = r.Cores, r.Cores
		}
		server.Wrapper = append([]string{"taskset", "--cpu-list", strings.Join(servers, ",")}, server.Wrapper...)
		if err := pinSelf(loads); err != nil {
			return err
		}
	}
	if err := server.Start(); err != nil {
		return err
	}
	defer server.Kill()
	if err := measure(); err != nil {
		return fmt.Errorf("%w\nThe server said:\n%s", err, server.Output())
	}
	return nil
}

func pinSelf(cores []string) error {
	runtime.GOMAXPROCS(len(cores))
	output, err := exec.Command("taskset", "--all-tasks", "--pid", "--cpu-list", strings.Join(cores, ","), strconv.Itoa(os.Getpid())).CombinedOutput()
	if err != nil {
		return fmt.Errorf("pinning the load, which --cores= turns off: %w\n%s", err, output)
	}
	return nil
}

// usage is what a process has taken so far, in seconds of user and system time and in bytes.
type usage struct{ cpu, resident, peak float64 }

// usageOf is unknown without Linux's /proc.
func usageOf(server *launch.Server) usage {
	process, err := procfs.NewProc(server.Process().Pid)
	if err != nil {
		return usage{unknown, unknown, unknown}
	}
	stat, statErr := process.Stat()
	status, statusErr := process.NewStatus()
	if statErr != nil || statusErr != nil {
		return usage{unknown, unknown, unknown}
	}
	return usage{cpu: stat.CPUTime(), resident: float64(status.VmRSS), peak: float64(status.VmHWM)}
}

package launch

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"time"
)

// Run runs another of banmen's commands on the server's data folder, and gives its result. An error has what the
// command wrote to standard error.
func (s *Server) Run(args ...string) (string, error) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	output, err := s.Command(ctx, args...).Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("%w: %s", err, failed.Stderr)
	}
	return string(output), err
}

// Command is what Run runs.
func (s *Server) Command(ctx context.Context, args ...string) *exec.Cmd {
	command := exec.CommandContext(ctx, s.Binary, args...)
	command.Env = append(append(os.Environ(), "BANMEN_DATA="+s.Data, "BANMEN_IDENTITIES="+s.Data), s.Env...)
	return command
}

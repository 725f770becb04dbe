package main

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/banmen/banmen/cmd/banmen-bench/load"
	"github.com/banmen/banmen/cmd/internal/launch"
)

// installPeers readies the servers in _peers, a name that keeps Go's tools out of node_modules. Colyseus comes first.
func installPeers(ctx context.Context) ([]contender, error) {
	source, err := exec.CommandContext(ctx, "go", "list", "-f", "{{.Dir}}", "github.com/banmen/banmen/cmd/banmen-bench").Output()
	if err != nil {
		return nil, fmt.Errorf("finding the peers, which needs a checkout of Banmen: %w", err)
	}
	folder := filepath.Join(strings.TrimSpace(string(source)), "_peers")
	install := exec.CommandContext(ctx, "npm", "ci", "--engine-strict", "--prefer-offline", "--no-audit", "--no-fund", "--loglevel=error")
	install.Dir, install.Stdout, install.Stderr = folder, os.Stderr, os.Stderr
	if err := install.Run(); err != nil {
		return nil, fmt.Errorf("installing the peers, which need Node.js 26 or later: %w", err)
	}
	node := func(script string) func() *launch.Server {
		return func() *launch.Server {
			return &launch.Server{Wrapper: []string{"node"}, Binary: filepath.Join(folder, script), Env: []string{"NODE_ENV=production"}}
		}
	}
	return []contender{
		{name: "Colyseus", server: node("colyseus.js"), host: load.Colyseus},
		{name: "boardgame.io", server: node("boardgameio.js"), host: load.BoardgameIO},
	}, nil
}

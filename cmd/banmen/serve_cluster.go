package main

import (
	"context"
	"fmt"
	"log/slog"
	"os"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/cluster"
	"github.com/banmen/banmen/hub/store"
)

var errHalfACluster = problem.New("start.half_cluster", "A node of a cluster needs both --database and --nats. A server by itself needs neither.")

type clusterFlags struct {
	Database string `env:"BANMEN_DATABASE" placeholder:"URL" help:"Run as one node of a cluster, on this PostgreSQL database: postgres://…"`
	NATS     string `name:"nats" env:"BANMEN_NATS" placeholder:"URL" help:"The cluster's NATS servers, with commas between them: nats://…"`
}

func (f clusterFlags) clustered() bool { return f.Database != "" }

// dataPlace leaves the database's address out, since it may have a password.
func (c *serveCommand) dataPlace() string {
	if c.clustered() {
		return "PostgreSQL"
	}
	return c.folder()
}

func (c *serveCommand) openStore(ctx context.Context) (*store.Store, error) {
	switch {
	case c.clustered() != (c.NATS != ""):
		return nil, errHalfACluster
	case !c.clustered():
		return store.Open(ctx, c.folder(), games)
	}
	// A node keeps only the host's key and any certificates there.
	if err := os.MkdirAll(c.folder(), 0o700); err != nil {
		slog.Warn("cannot use the data folder", "error", err)
	}
	return store.OpenShared(ctx, c.Database, games)
}

// join gives a server by itself no peers.
func (f clusterFlags) join(data *store.Store) (peers hub.Peers, leave func(), err error) {
	if !f.clustered() {
		return nil, func() {}, nil
	}
	node, err := cluster.Join(data.Shared(), f.NATS, slog.Default())
	if err != nil {
		return nil, nil, fmt.Errorf("joining the cluster: %w", err)
	}
	return node, node.Leave, nil
}

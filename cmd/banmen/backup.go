package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/store"
)

var errClusterBackup = problem.New("backup.cluster", "A cluster keeps its data in PostgreSQL. Copy that with pg_dump --format=custom, and restore it with pg_restore.")

type backupCommand struct {
	dataFlag
	Database string `hidden:"" env:"BANMEN_DATABASE"`
	File     string `arg:"" type:"path" help:"The new file. To restore, put it in an empty data folder as banmen.db."`
}

func (c *backupCommand) Run() error {
	if key, _ := readHostKey(c.folder()); key.Node || c.Database != "" {
		return errClusterBackup
	}
	// An interrupted copy cleans up after itself.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := store.Backup(ctx, c.folder(), c.File); err != nil {
		return err
	}
	fmt.Println(terminal.Language().T("host.backed_up", "File", c.File))
	return nil
}

package main

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/hub/store"
)

type backupCommand struct {
	dataFlag
	File string `arg:"" type:"path" help:"The new file. To restore, put it in an empty data folder as banmen.db."`
}

func (c *backupCommand) Run() error {
	// An interrupted copy cleans up after itself.
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	if err := store.Backup(ctx, c.folder(), c.File); err != nil {
		return err
	}
	fmt.Println(terminal.Language().T("host.backed_up", "File", c.File))
	return nil
}

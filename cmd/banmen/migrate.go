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

type migrateCommand struct {
	dataFlag
	Database string `required:"" env:"BANMEN_DATABASE" placeholder:"URL" help:"The empty PostgreSQL database to copy into."`
}

func (c *migrateCommand) Run() error {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	language := terminal.Language()
	rows, err := store.Transfer(ctx, c.folder(), c.Database, games, func(table string, done, total int) {
		fmt.Fprintf(os.Stderr, "%s: %d/%d\n", table, done, total)
	})
	if err == nil {
		fmt.Println(language.T("host.migrated", "Rows", rows, "Folder", c.folder()))
	}
	return err
}

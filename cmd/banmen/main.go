// Banmen serves tic-tac-toe and Reversi to browsers, and plays them in the terminal.
package main

import (
	"github.com/alecthomas/kong"

	"github.com/banmen/banmen/cmd/banmen/terminal"
)

type commands struct {
	Serve   serveCommand   `cmd:"" default:"withargs" help:"Serve the site. This is the default."`
	Play    playCommand    `cmd:"" help:"Play in the terminal."`
	Convert convertCommand `cmd:"" help:"Convert Reversi records from any supported format."`
	Solve   solveCommand   `cmd:"" help:"Find the best move and the exact result of a Reversi endgame."`
	GTP     gtpCommand     `cmd:"" name:"gtp" help:"Play Reversi over the Go Text Protocol."`
	Host    hostCommand    `cmd:"" help:"Manage the running server: rooms, players, chat and the passphrase."`
	Backup  backupCommand  `cmd:"" help:"Copy the database, even while games go on."`
	Migrate migrateCommand `cmd:"" help:"Copy a data folder into an empty PostgreSQL database, for a cluster."`
	Version versionCommand `cmd:"" help:"Print the version."`
}

func main() {
	unsetEmptySettings()
	command := kong.Parse(&commands{},
		kong.Name("banmen"),
		kong.Exit(exit),
		kong.Description("Tic-tac-toe and Reversi, live in the browser and in the terminal."),
	)
	if err := command.Run(); err != nil {
		command.Fatalf("%s", terminal.Explain(err))
	}
}

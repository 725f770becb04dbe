// Banmen-bench measures Banmen: under load on loopback, alone or beside its peers.
package main

import "github.com/alecthomas/kong"

type commands struct {
	Rig rig `embed:"" group:"Flags for measuring a server"`

	Load     loadCommand     `cmd:"" default:"withargs" help:"Load a Banmen server. This is the default."`
	Compare  compareCommand  `cmd:"" help:"Give Banmen, Colyseus and boardgame.io the same loads. Needs Node.js 26."`
	Archive  archiveCommand  `cmd:"" help:"Time starting and reading with a million stored games."`
	Computer computerCommand `cmd:"" help:"Time moves between people while the computer plays and reviews."`
	Survey   surveyCommand   `cmd:"" help:"Time what else users do, at the usual size and ten times it."`
	Soak     soakCommand     `cmd:"" help:"Keep a large crowd playing and reconnecting, and check that nothing is lost or leaks."`
	Table    tableCommand    `cmd:"" help:"Run all of the above."`
	Cluster  clusterCommand  `cmd:"" help:"Load several nodes on PostgreSQL and NATS, which must be installed."`
	Match    matchCommand    `cmd:"" help:"Play two Reversi programs against each other over GTP."`
}

func main() {
	var chosen commands
	command := kong.Parse(&chosen, kong.Name("banmen-bench"), kong.Description("Measures Banmen."))
	command.FatalIfErrorf(command.Run(&chosen.Rig))
}

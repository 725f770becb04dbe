// Banmen-bench measures Banmen: under load on loopback, alone or beside its peers.
package main

import "github.com/alecthomas/kong"

type commands struct {
	Rig rig `embed:"" group:"Flags for measuring a server"`

	Load    loadCommand    `cmd:"" default:"withargs" help:"Load a Banmen server. This is the default."`
	Compare compareCommand `cmd:"" help:"Give Banmen, Colyseus and boardgame.io the same loads. Needs Node.js 22."`
	Match   matchCommand   `cmd:"" help:"Play two Reversi programs against each other over GTP."`
}

func main() {
	var chosen commands
	command := kong.Parse(&chosen, kong.Name("banmen-bench"), kong.Description("Measures Banmen."))
	command.FatalIfErrorf(command.Run(&chosen.Rig))
}

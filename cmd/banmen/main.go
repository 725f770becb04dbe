// Banmen serves tic-tac-toe and Reversi to browsers, and plays them in the terminal.
package main

import (
	"github.com/alecthomas/kong"
)

type commands struct {
}

func main() {
	command := kong.Parse(&commands{},
		kong.Name("banmen"),
		kong.Description("Tic-tac-toe and Reversi, live in the browser and in the terminal."),
	)
	command.FatalIfErrorf(command.Run())
}

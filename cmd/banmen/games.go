package main

import (
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
)

// games is what every command offers, in the order that pages show.
var games = engine.Catalog{
	reversi.Rules(),
	tictactoe.Rules(),
}

package main

import (
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/ai"
	"github.com/banmen/banmen/engine/ai/opening"
	"github.com/banmen/banmen/engine/record"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
)

// games is what every command offers, in the order that pages show.
var games = engine.Catalog{
	opening.Offer(ai.Seat(new(ai.Reversi), record.Attach(reversi.Rules()))),
	ai.Seat(new(ai.TicTacToe), tictactoe.Rules()),
}

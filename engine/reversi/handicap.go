package reversi

import "github.com/banmen/banmen/engine"

// handicap gives black one to four corners, in the customary order: a1, h8, h1, a8. White then moves first.
var handicap = engine.Option{
	Name:   "handicap",
	Values: []int{1, 2, 3, 4},
	Handicap: func(corners int) engine.Game {
		board := Start().Bits()
		for _, corner := range []int{0, 63, 7, 56}[:corners] {
			board.Own |= 1 << corner
		}
		return NewPosition(board.Pass(), White)
	},
}

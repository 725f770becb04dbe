package main

import (
	"encoding/binary"
	"iter"
	"slices"

	"github.com/banmen/banmen/engine/reversi"
)

// A step is a move, with the label of the position that it was played in: the mover's final margin, in score units.
type step struct{ square, label int }

// A batch is whole games, one after another, in three bytes a step.
type batch []byte

func appendGame(games []byte, steps []step) []byte {
	for _, s := range steps {
		games = binary.LittleEndian.AppendUint16(append(games, byte(s.square)), uint16(s.label))
	}
	return games
}

// positions replays the games, and yields each board with its label.
func (b batch) positions() iter.Seq2[reversi.Board, int] {
	return func(yield func(reversi.Board, int) bool) {
		position := reversi.Start()
		for s := range slices.Chunk(b, 3) {
			if !yield(position.Bits(), int(int16(binary.LittleEndian.Uint16(s[1:])))) {
				return
			}
			if position, _ = position.Place(int(s[0])); position.Over() {
				position = reversi.Start()
			}
		}
	}
}

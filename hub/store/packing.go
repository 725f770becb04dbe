package store

import (
	"strings"

	"github.com/banmen/banmen/engine"
)

// Transcripts are most of the archive, so each of a1 to h8 is stored as one byte from 0x80 up. Any other text stays as it
// is, with 0xff ahead of each byte that is not ASCII.
var packer, unpacker = func() (*strings.Replacer, *strings.Replacer) {
	var packing, unpacking []string
	pair := func(plain, packed string) {
		packing, unpacking = append(packing, plain, packed), append(unpacking, packed, plain)
	}
	board := engine.NewGrid(8, 8)
	for i := range byte(0x80) {
		high := string([]byte{0x80 + i})
		pair(high, "\xff"+high)
		if i < 64 {
			pair(board.SquareName(int(i)), high)
		}
	}
	return strings.NewReplacer(packing...), strings.NewReplacer(unpacking...)
}()

//go:build !amd64 || purego

package reversi

func (b Board) moves() uint64 { return b.portableMoves() }

func (b Board) flips(square int) uint64 { return b.portableFlips(square) }

func (b Board) expand(moves uint64, children *Children) { b.portableExpand(moves, children) }

//go:build !amd64 || purego

package pattern

import "github.com/banmen/banmen/engine/reversi"

func (rows *rowShares) index(b reversi.Board, indices *Indices) { rows.portableIndex(b, indices) }

func (e *Evaluator) sum(b reversi.Board, weights *[Size]int16) int { return e.portableSum(b, weights) }

//go:build !amd64 || purego

package search

import "github.com/banmen/banmen/engine/reversi"

func prefetch(*bucket) {}

func shallow(b reversi.Board, _ uint64, gamma int) int {
	return portableShallow(b, oddQuadrants(b.Empty()), gamma, false)
}

func stable(b reversi.Board) uint64 { return portableStable(b) }

// Package enginetest has what the tests of several packages need of games.
package enginetest

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/banmen/banmen/engine"
)

// Replay plays a transcript that must be legal.
func Replay(t testing.TB, rules *engine.Rules, transcript string) engine.History {
	t.Helper()
	history, err := rules.Replay(transcript)
	if err != nil {
		t.Fatalf("%s: %v", transcript, err)
	}
	return history
}

// OutsideFiles finds files in the Reversi test data that may not be kept in the repository.
// It skips the test unless BANMEN_REVERSI_DATA names that folder.
func OutsideFiles(t testing.TB, pattern string) []string {
	t.Helper()
	folder := os.Getenv("BANMEN_REVERSI_DATA")
	if folder == "" {
		t.Skip("set BANMEN_REVERSI_DATA to the folder of outside Reversi records to run this test")
	}
	paths, err := filepath.Glob(filepath.Join(folder, pattern))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no %s in %s: %v", pattern, folder, err)
	}
	return paths
}

// ReadFile reads a file that must exist.
func ReadFile(t testing.TB, path string) []byte {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return data
}

// Reversi games that show its corner cases.
const (
	// ShortestReversi ends 13–0 for black after nine moves.
	ShortestReversi = "e6f4e3f6g5d6e7f5c5"
	// ReversiUntilPass ends with a move by white that leaves black without one.
	ReversiUntilPass = "d3c3b3b2f5a3a1c1"
)

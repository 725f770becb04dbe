package main

import (
	"os"
	"runtime/debug"
)

// ballast is never touched, so it takes no memory. The collector counts it all the same.
var ballast []byte

// tuneCollector lets garbage grow to 10 MiB and half of what is in use. Go's default, as much again as is in use,
// collects too often on a small server and takes too much memory on a large one. A host's own GOGC comes first.
func tuneCollector() {
	if os.Getenv("GOGC") == "" {
		ballast = make([]byte, 20<<20)
		debug.SetGCPercent(50)
	}
}

package main

import (
	"os"
	"runtime/debug"
)

// tuneCollector lets garbage grow to 10 MiB and half of what is in use, while the caller keeps the ballast. That is never
// touched, so it takes no memory, but the collector counts it. Go's default, as much again as is in use, collects too
// often on a small server and takes too much memory on a large one. A host's own GOGC comes first.
func tuneCollector() (ballast []byte) {
	if os.Getenv("GOGC") != "" {
		return nil
	}
	debug.SetGCPercent(50)
	return make([]byte, 20<<20)
}

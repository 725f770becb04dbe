package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// leastGarbage is how much may gather between collections, however little is in use.
const leastGarbage = 12 << 20

// tuneCollector lets garbage grow to half of what is in use, or to leastGarbage, and looks again after each collection.
// Go's default, as much again as is in use, collects too often on a small server and takes too much memory on a large
// one. A host's own GOGC comes first.
func tuneCollector() {
	if os.Getenv("GOGC") != "" {
		return
	}
	inUse := []metrics.Sample{{Name: "/gc/heap/live:bytes"}, {Name: "/gc/scan/stack:bytes"}}
	metrics.Read(inUse)
	// Go scales its own least heap, 4 MiB, by the percentage too.
	base := max(4<<20, inUse[0].Value.Uint64()+inUse[1].Value.Uint64())
	debug.SetGCPercent(max(50, int(100*leastGarbage/base)))
	runtime.AddCleanup(new(*byte), func(struct{}) { tuneCollector() }, struct{}{})
}

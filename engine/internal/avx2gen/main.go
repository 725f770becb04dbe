// Avx2gen writes the AVX2 assembly of the package in whose folder go generate runs it.
//
// A board is two vectors, each with the same bitboard in all four lanes, and each lane looks along one axis. The rules
// in vector form are written once, in rules.go, and every kernel inlines them.
package main

import (
	"flag"
	"log"

	"github.com/mmcloughlin/avo/build"
)

func main() {
	kernels := map[string]func(){"reversi": reversiKernels, "pattern": patternKernels, "search": searchKernels}
	flag.Parse()
	emit, ok := kernels[flag.Arg(0)]
	if !ok {
		log.Fatalf("there are no kernels for the package %q", flag.Arg(0))
	}
	build.ConstraintExpr("!purego")
	emit()
	build.Generate()
}

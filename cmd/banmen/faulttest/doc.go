// Package faulttest has only tests. They run the real binary, and kill it, freeze it and fill its disk.
//
//	go test ./cmd/banmen/faulttest -kills 200
package faulttest

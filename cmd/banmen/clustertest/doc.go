// Package clustertest has only tests. They run several of the real binary on real PostgreSQL and NATS, and kill and
// freeze each of the three.
//
//	go test ./cmd/banmen/clustertest -v -run Faults -rounds 20 -tables 40 -pace 10ms
package clustertest

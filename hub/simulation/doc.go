// Package simulation has only tests. From a seed, they drive a real hub and SQLite through random commands,
// disconnects, stalls, jumps of time, restarts, crashes and failing commits, on a fake clock and in-memory sockets.
//
//	go test ./hub/simulation -seeds 500
package simulation

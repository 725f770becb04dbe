//go:build unix

package clustertest

import (
	"flag"
	"os"
	"syscall"
	"testing"
	"time"

	"github.com/banmen/banmen/hub/cluster/backing"
)

var rounds = flag.Int("rounds", 1, "how many times to go through the faults")

func signal(process func() *os.Process, which syscall.Signal) func() error {
	return func() error { return process().Signal(which) }
}

func TestNoFaultsLoseAShownMoveOrForkARoom(t *testing.T) {
	parallel(t)
	postgres, database := ownPostgres(t)
	bus := backing.Need(t, backing.StartNATS)
	t.Cleanup(bus.Remove)
	nodes := startNodes(t, 3, database, bus.URL())
	players := startLoad(t, nodes)
	players.awaitPlay("at the start")

	playThrough := func(fault string, strike, mend func() error) {
		must(t, strike())
		began := time.Now()
		took := players.awaitPlay("with " + fault)
		t.Logf("%s: everyone had moved after %v, and the slowest move took %v", fault, took, players.worstDelay(began))
		must(t, mend())
		players.awaitPlay("after " + fault)
	}
	for round := range *rounds {
		killed, frozen := nodes[round%3], nodes[(round+1)%3]
		playThrough("a node killed", func() error { killed.Kill(); return nil }, killed.Start)
		playThrough("a node frozen", signal(frozen.Process, syscall.SIGSTOP), signal(frozen.Process, syscall.SIGCONT))
		playThrough("NATS frozen", signal(bus.Process, syscall.SIGSTOP), signal(bus.Process, syscall.SIGCONT))
		playThrough("NATS killed", func() error { bus.End(os.Kill); return nil }, bus.Start)

		postgres.End(backing.Crash)
		must(t, postgres.Start())
		t.Logf("PostgreSQL crashed: everyone had moved %v after it was back", players.awaitPlay("after PostgreSQL crashed"))

		for _, node := range nodes {
			playThrough("a node stopped", node.Stop, node.Start)
		}
	}
	players.check()
}

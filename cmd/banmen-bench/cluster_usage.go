package main

import (
	"github.com/prometheus/procfs"

	"github.com/banmen/banmen/hub/cluster/backing"
)

// siteUsage has the other servers' CPU in seconds, and the bytes of PostgreSQL's write-ahead log.
type siteUsage struct {
	nodes          usage
	postgres, nats float64
	written        int64
}

func (s *site) usage() (u siteUsage, err error) {
	for _, node := range s.nodes {
		one := usageOf(node)
		u.nodes.cpu, u.nodes.resident = u.nodes.cpu+one.cpu, u.nodes.resident+one.resident
	}
	u.postgres, u.nats = familyCPU(s.postgres.Process().Pid), familyCPU(s.nats.Process().Pid)
	err = backing.Exec(s.database, `SELECT (pg_current_wal_lsn() - '0/0')::bigint`, &u.written)
	return u, err
}

// familyCPU is that of a process and its children, those that have ended included.
func familyCPU(parent int) (seconds float64) {
	processes, err := procfs.AllProcs()
	if err != nil {
		return unknown
	}
	for _, process := range processes {
		if stat, err := process.Stat(); err == nil && (stat.PID == parent || stat.PPID == parent) {
			seconds += stat.CPUTime() + procfs.ProcStat{UTime: uint(stat.CUTime), STime: uint(stat.CSTime)}.CPUTime()
		}
	}
	return seconds
}

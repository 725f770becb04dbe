package main

import (
	"net/http"
	"net/http/pprof"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/store"
)

// metricsHandler serves Prometheus metrics and Go's profiles. Every value is read when asked for, so moves pay nothing.
func metricsHandler(rooms *hub.Hub, data *store.Store) http.Handler {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	gauge := func(name, help string, read func() int) {
		options := prometheus.GaugeOpts{Namespace: "banmen", Name: name, Help: help}
		registry.MustRegister(prometheus.NewGaugeFunc(options, func() float64 { return float64(read()) }))
	}
	counter := func(name, help string, read func() int64, unit float64) {
		options := prometheus.CounterOpts{Namespace: "banmen", Name: name, Help: help}
		registry.MustRegister(prometheus.NewCounterFunc(options, func() float64 { return float64(read()) / unit }))
	}
	gauge("sockets", "Open WebSockets.", func() int { return rooms.Census().Sockets })
	gauge("rooms_in_memory", "Rooms in memory.", func() int { return rooms.Census().Rooms })
	gauge("rooms_restless", "Rooms with a clock running or the computer thinking.", func() int { return rooms.Census().Restless })
	activity := data.Activity()
	counter("events_total", "Moves and other events of rooms that were stored.", activity.Events.Load, 1)
	counter("commits_total", "Transactions that were committed.", activity.Commits.Load, 1)
	counter("commit_failures_total", "Transactions that failed.", activity.Failures.Load, 1)
	counter("commit_seconds_total", "Time spent on transactions.", activity.Busy.Load, float64(time.Second))

	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(registry, promhttp.HandlerOpts{}))
	// The command line is left out: it is no business of whoever reads metrics.
	mux.HandleFunc("GET /debug/pprof/", pprof.Index)
	mux.HandleFunc("GET /debug/pprof/profile", pprof.Profile)
	mux.HandleFunc("GET /debug/pprof/trace", pprof.Trace)
	return mux
}

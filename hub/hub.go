// Package hub keeps the live rooms: who is connected to each, and the way of every command through the room's
// decision and the store to its viewers. It also pairs people, and knows who they are.
package hub

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/pool"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/socket"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/hub/uptime"
)

// ErrUnavailable is any failure of the store, as people see it.
var ErrUnavailable = problem.New("unavailable", "The server cannot reach its storage just now. Please try again in a moment.").With("Seconds", 5)

// Config is what a hub stands on.
type Config struct {
	Store *store.Store
	// Peers is needed with a shared store, and nil otherwise.
	Peers Peers
	Games engine.Catalog
	Log   *slog.Logger
	// NoRateLimits lifts the limits on rates and counts, for load tests.
	NoRateLimits bool
}

// Hub is safe for concurrent use.
type Hub struct {
	store *store.Store
	// shared is nil unless the hub is a node of a cluster.
	shared   *store.Shared
	peers    Peers
	games    engine.Catalog
	log      *slog.Logger
	limits   limits
	clock    *uptime.Clock
	searches *pool.Pool
	lobby    *lobby
	clients  clients
	writers  socket.Writers
	policy   policy
	reviews  reviews
	halls    halls
	// complaints keeps a failing store from flooding the log.
	complaints rate.Sometimes

	// life ends when the hub closes, which then waits for its tasks.
	life  context.Context
	end   context.CancelFunc
	tasks sync.WaitGroup

	mu sync.Mutex
	// tables has the rooms in memory, by watch id.
	tables map[string]*table
	// restless counts the rooms that will change by themselves.
	restless atomic.Int64
}

// New starts a hub, and with it the clocks and computer players that the last one left running.
func New(ctx context.Context, config Config) (*Hub, error) {
	from, err := config.Store.Uptime()
	if err != nil {
		return nil, fmt.Errorf("reading the heartbeat: %w", err)
	}
	h := &Hub{
		store:      config.Store,
		shared:     config.Store.Shared(),
		peers:      config.Peers,
		games:      config.Games,
		log:        config.Log,
		clock:      uptime.Resume(from),
		halls:      halls{byID: map[string]*hall{}},
		tables:     map[string]*table{},
		complaints: rate.Sometimes{Interval: time.Second},
		// One core is left for moves between people.
		searches: pool.New(min(max(1, runtime.GOMAXPROCS(0)-1), mostSearches)),
	}
	if err := h.loadPolicy(ctx); err != nil {
		return nil, fmt.Errorf("reading the host's settings: %w", err)
	}
	if !config.NoRateLimits {
		h.limits = defaultLimits()
	}
	h.lobby, h.reviews.running = newLobby(h), map[reviewKey]*review{}
	h.life, h.end = context.WithCancel(context.WithoutCancel(ctx))
	start := h.startAlone
	if h.shared != nil {
		start = h.startAsNode
	}
	if err := start(ctx); err != nil {
		h.Close()
		return nil, err
	}
	h.spawn(h.keepExpiring)
	h.spawn(func() { h.every(lobbyEvery, h.lobby.refresh) })
	return h, nil
}

func (h *Hub) startAlone(ctx context.Context) error {
	h.peers = nobody{}
	h.clock.SetPaused(true)
	if err := h.resume(ctx); err != nil {
		return err
	}
	h.clock.SetPaused(false)
	h.spawn(h.keepTime)
	h.spawn(h.keepHeartbeat)
	return nil
}

// Games is what can be played here.
func (h *Hub) Games() engine.Catalog { return h.games }

// Close lets the commands under way finish, and tells every socket to come back. It leaves the store open.
func (h *Hub) Close() {
	h.mu.Lock()
	h.end()
	h.mu.Unlock()
	h.clock.SetPaused(true)
	h.clients.closeAll(protocol.CloseRestart, "restarting")
	h.tasks.Wait()
	for _, t := range h.liveTables() {
		t.stopTimers()
	}
	if h.shared == nil {
		_ = h.stored(h.store.Beat(h.clock.Now())) // The last heartbeat will do.
	}
}

// spawn runs a task that Close waits for, unless the hub is closing.
func (h *Hub) spawn(task func()) (started bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.life.Err() != nil {
		return false
	}
	h.tasks.Go(task)
	return true
}

// insist runs a task in the background, and again for as long as the store fails it.
func (h *Hub) insist(task func() error) {
	h.spawn(func() {
		for errors.Is(task(), ErrUnavailable) && h.life.Err() == nil {
			sleep(h.life, retryEvery)
		}
	})
}

// stored turns the store's failure into a problem, and logs the cause.
func (h *Hub) stored(err error) error {
	if err == nil {
		return nil
	}
	if !errors.Is(err, context.Canceled) {
		h.complaints.Do(func() { h.log.Error("the store failed", "error", err) })
	}
	return ErrUnavailable
}

// found is stored for a look-up, with the problem to give when there is no such thing.
func (h *Hub) found(err, missing error) error {
	if errors.Is(err, store.ErrNotFound) {
		return missing
	}
	return h.stored(err)
}

package hub

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/hub/uptime"
)

// The files called node_* have what a hub does only as one node of a cluster.

const (
	// A node looks for what it has not heard of every lookEvery, and first gives news on its way lookGrace to arrive.
	lookEvery = time.Second
	lookGrace = 100 * time.Millisecond
	// The policy is read in case a node died between changing it and saying so.
	policyEvery = 10 * time.Second

	overdueEvery = 250 * time.Millisecond
	mostOverdue  = 500
)

// lookAgain is news that says only that there is some.
var lookAgain = []byte("{}")

// Peers is the other nodes. A subject is any text, most often a watch id. No call waits.
type Peers interface {
	// Listen calls hear with news, and heed with notices. Either may be nil, and heed must not wait. An empty notice
	// says that the subject's pins have changed.
	Listen(subject string, hear, heed func([]byte)) (stop func())
	// Shout spreads news at once, or not at all.
	Shout(subject string, news []byte)
	// Tell gets a notice to every listener, if need be through the database.
	Tell(subject string, notice []byte)
	// Pin replaces this node's note on a subject, which others can read for as long as it lives. Nil takes it down.
	Pin(subject string, note []byte)
}

// nobody is the peers of a hub that runs alone.
type nobody struct{}

func (nobody) Listen(string, func([]byte), func([]byte)) func() { return func() {} }
func (nobody) Shout(string, []byte)                             {}
func (nobody) Tell(string, []byte)                              {}
func (nobody) Pin(string, []byte)                               {}

func (h *Hub) startAsNode(context.Context) error {
	if err := h.followSharedClock(); err != nil {
		return fmt.Errorf("reading the cluster's clock: %w", err)
	}
	context.AfterFunc(h.life, h.peers.Listen(siteSubject, nil, h.heedEncoded))
	context.AfterFunc(h.life, h.peers.Listen(lobbySubject, nil, func([]byte) { h.lobby.others.stale.Store(true) }))
	for interval, chore := range map[time.Duration]func() error{
		uptime.TickEvery: h.followSharedClock,
		overdueEvery:     h.stepIn,
		lookEvery:        h.lookForNews,
		policyEvery:      h.followPolicy,
	} {
		h.spawn(func() {
			h.every(interval, func() {
				if err := chore(); !errors.Is(err, ErrUnavailable) {
					_ = h.stored(err) // This logs it, and the next round tries again.
				}
			})
		})
	}
	h.spawn(func() { _ = h.stored(h.resume(h.life)) }) // It only fills the lobby, so nobody need wait.
	return nil
}

// CutOff reports whether the hub is a node that cannot reach its database, so that another should get its visitors.
func (h *Hub) CutOff() bool { return h.shared != nil && h.clock.Paused() }

func (h *Hub) followSharedClock() error {
	before := h.clock.Now()
	now, err := h.shared.Beat(room.Millis(uptime.LongestGap.Milliseconds()))
	if err != nil {
		h.clock.SetPaused(true)
		return err
	}
	if h.clock.Follow(now) {
		h.correctClocks()
	}
	if now-before > store.NoticeLife/2 { // It may have missed a notice, such as a sign-out.
		h.clients.closeAll(protocol.CloseTryAgain, "out of touch")
	}
	return nil
}

// stepIn takes over the rooms whose flag or computer the node in charge has not seen to.
func (h *Hub) stepIn() error {
	watchIDs, err := h.shared.Overdue(h.clock.Now(), mostOverdue)
	for _, watchID := range watchIDs {
		h.spawn(func() { _ = h.takeCharge(watchID) }) // Failing that, it comes due again.
	}
	return err
}

// lookForNews compares all that is in memory with the database. So news that is lost, with the bus or with the node that
// had it, is only late.
func (h *Hub) lookForNews() error {
	for _, e := range h.liveHalls() {
		e.catchUpSoon()
	}
	tables, deserted := h.liveTables(), h.lobby.withoutTables()
	watchIDs := slices.Collect(maps.Keys(deserted))
	for _, t := range tables {
		watchIDs = append(watchIDs, t.watchID)
	}
	if len(watchIDs) == 0 {
		return nil
	}
	heads, err := h.shared.Heads(watchIDs...)
	if err != nil {
		return err
	}
	sleep(h.life, lookGrace)
	for _, t := range tables {
		if t.behind(heads) {
			h.spawn(func() { _ = h.whileHeld(t.watchID, (*table).ensureCurrent) })
		}
	}
	h.lobby.dropOutdated(deserted, heads)
	return nil
}

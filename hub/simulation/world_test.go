package simulation

import (
	"log/slog"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/engine/tictactoe"
	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/web/locale"
)

var games = engine.Catalog{tictactoe.Rules(), reversi.Rules()}

// world is a server, its rooms, and the people at them.
type world struct {
	t      *testing.T
	random *rand.Rand

	folder string
	store  *store.Store
	hub    *hub.Hub
	// failing says that the store has a fault just now, and troubled that it has had one since the last heartbeat.
	failing, troubled bool

	rooms   []*watched
	viewers []*viewer
}

// watched is a room, with what the checks remember of it.
type watched struct {
	invite, watchID string
	// shown has the moves that anyone has seen at each rev.
	shown map[int]string
	// last is the room at the previous check.
	last hub.View
}

func newWorld(t *testing.T, seed uint64) *world {
	w := &world{t: t, random: rand.New(rand.NewPCG(seed, 0)), folder: t.TempDir()}
	w.start()
	for _, settings := range []protocol.NewRoom{
		{Game: "tictactoe"},
		{Game: "tictactoe", Clock: &room.TimeControl{Initial: 6, Increment: 1}},
		{Game: "reversi", Clock: &room.TimeControl{Initial: 20}, Public: true},
	} {
		people := []hub.Visitor{w.newPerson(), w.newPerson(), w.newPerson()}
		settings.Side = new(engine.First)
		state, err := w.hub.CreateRoom(t.Context(), people[0], settings)
		w.check(err)
		r := &watched{invite: state.ID, watchID: state.WatchID, shown: map[int]string{}}
		w.rooms = append(w.rooms, r)
		for _, person := range append(people, people[0]) {
			w.viewers = append(w.viewers, &viewer{room: r, person: person})
		}
	}
	return w
}

func (w *world) check(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

func (w *world) newPerson() hub.Visitor {
	credentials, err := w.hub.CreatePlayer(hub.Visitor{}, protocol.NewPlayer{Name: "Someone"})
	w.check(err)
	person, err := w.hub.Identify(hub.Visitor{Language: locale.English}, credentials.Token)
	w.check(err)
	return person
}

func (w *world) start() {
	opened, err := store.Open(w.t.Context(), w.folder, games)
	w.check(err)
	started, err := hub.New(w.t.Context(), hub.Config{Store: opened, Games: games, Log: slog.New(slog.DiscardHandler), NoRateLimits: true})
	w.check(err)
	w.store, w.hub, w.failing = opened, started, false
}

func (w *world) stop() {
	if w.hub == nil {
		return
	}
	defer func() { w.hub = nil }()
	for _, v := range w.viewers {
		v.resume()
	}
	w.hub.Close()
	if err := w.store.Close(); !w.failing {
		w.check(err)
	}
	for _, v := range w.viewers {
		v.disconnect()
	}
}

// diskNow copies what a kill would leave behind.
func (w *world) diskNow() (folder string) {
	folder = w.t.TempDir()
	w.check(os.CopyFS(folder, os.DirFS(w.folder)))
	return folder
}

func pick[T any](w *world, choices ...T) T { return choices[w.random.IntN(len(choices))] }

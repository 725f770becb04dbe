package main

import (
	"context"
	"crypto/sha256"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/banmen/banmen/cmd/banmen-bench/load"
	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

const (
	gamesPerPlayer = 20
	// storedAtOnce rooms are written together, and foldedAtOnce by closing the store.
	storedAtOnce = 1000
	foldedAtOnce = 5000
)

// keenPlayers are the first few, by the share of all games that they play.
var keenPlayers = []int{1000, 100}

// archive is a data folder of finished Reversi games. Each had a room of its own, and every other one a clock.
// Ids follow from numbers, so that any can be asked for.
type archive struct {
	folder string
	Games  int
	// Bytes is what the games and their rooms added to the database.
	Bytes int64
}

func (a *archive) players() int { return len(keenPlayers) + 2 + 2*a.Games/gamesPerPlayer }

func (a *archive) anyPlayer(random *rand.Rand) int {
	return len(keenPlayers) + random.IntN(a.players()-len(keenPlayers))
}

func hashedID(kind string, number, length int) string {
	hash := sha256.Sum256(fmt.Append(nil, kind, number))
	return strings.ToLower(base32.HexEncoding.EncodeToString(hash[:]))[:length]
}

// These have the lengths of real ids. A game's begins with its time, as a real one does.
func playerID(number int) string { return hashedID("player", number, 16) }
func token(number int) string    { return hashedID("token", number, 32) }
func inviteID(number int) string { return hashedID("invite", number, 16) }
func watchID(number int) string  { return hashedID("watch", number, 16) }
func gameID(number int) string   { return fmt.Sprintf("%08d", number/10) + hashedID("game", number, 13) }

// openArchive fills an empty folder, or takes one that it filled earlier.
func openArchive(ctx context.Context, folder string, games int) (*archive, error) {
	a, label := &archive{folder: folder, Games: games}, filepath.Join(folder, "banmen-bench.json")
	if kept, err := os.ReadFile(label); err == nil {
		return a, json.Unmarshal(kept, a)
	}
	if files, _ := os.ReadDir(folder); len(files) > 0 {
		return nil, fmt.Errorf("%s is neither empty nor a finished archive", folder)
	}
	if err := a.fill(ctx); err != nil {
		return nil, err
	}
	described, err := json.Marshal(a)
	return a, errors.Join(err, os.WriteFile(label, described, 0o600))
}

func (a *archive) fill(ctx context.Context) error {
	rules := reversi.Rules()
	write := func(count int, one func(*store.Store, int) error) (size int64, err error) {
		data, err := store.Open(ctx, a.folder, engine.Catalog{rules})
		if err != nil {
			return 0, err
		}
		if err := errors.Join(load.Each(count, storedAtOnce, func(i int) error { return one(data, i) }), data.Close()); err != nil {
			return 0, err
		}
		file, err := os.Stat(filepath.Join(a.folder, store.FileName))
		if err != nil {
			return 0, err
		}
		return file.Size(), nil
	}
	before, err := write(a.players(), func(data *store.Store, i int) error {
		return data.CreatePlayer(protocol.Player{ID: playerID(i), Name: fmt.Sprint("Player ", i)}, token(i), "")
	})
	for done := 0; done < a.Games && err == nil; done += foldedAtOnce {
		if done%100_000 == 0 {
			progress("Storing games: %d of %d", done, a.Games)
		}
		var after int64
		after, err = write(min(foldedAtOnce, a.Games-done), func(data *store.Store, i int) error { return a.storeGame(data, rules, done+i) })
		a.Bytes = after - before
	}
	return err
}

// storeGame appends only the last move. The rest would matter only to a journal that is replayed.
func (a *archive) storeGame(data *store.Store, rules *engine.Rules, number int) (err error) {
	random := rand.New(rand.NewPCG(1, uint64(number)))
	state := room.State{ID: inviteID(number), WatchID: watchID(number), Seats: [2]string{playerID(a.anyPlayer(random)), playerID(a.anyPlayer(random))}}
	for keen, oneIn := range keenPlayers {
		if number%oneIn == keen {
			state.Seats[random.IntN(2)] = playerID(keen)
		}
	}
	if state.Maker = state.Seats[0]; number%2 == 0 {
		state.Settings.TimeControl = &room.TimeControl{Initial: 300, Increment: 3}
	}
	state = state.Begin(rules.Begin(), gameID(number), room.Millis(number)*room.Minute)
	if err := data.CreateRoom(state); err != nil {
		return err
	}
	var event room.Event
	for _, move := range load.RandomGame(rules, random).Moves() {
		event = room.Event{Kind: room.Moved, Move: move, At: state.MovedAt + 5*room.Second}
		if state, err = state.Apply(event); err != nil {
			return err
		}
	}
	return data.Append(event, &state)
}

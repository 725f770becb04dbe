package store

import (
	"cmp"
	"reflect"
	"slices"
	"time"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/room"
)

// remains is what a finished room holds beyond its last game. Most rooms end that way and are never opened again,
// and this takes a fifth of the space of a whole room.
type remains struct {
	id, watchID      string
	seq, rev, number int
	halfPoints       [2]int
	// maker is a side, or -1.
	maker   int
	movedAt room.Millis
	left    [2]room.Millis
	clock   room.TimeControl
	// settings are those that neither the clock nor the game gives.
	settings room.Settings
}

const remainsColumns = `invite, watch_id, seq, rev, played, half_points0, half_points1, maker, moved, left0, left1, initial, increment, settings`

func remainsOf(state *room.State) remains {
	r := remains{
		id: state.ID, watchID: state.WatchID, seq: state.Seq, rev: state.Rev, number: state.Number, halfPoints: state.HalfPoints,
		maker: slices.Index(state.Seats[:], state.Maker), movedAt: state.MovedAt, left: state.Left,
		clock: *cmp.Or(state.Settings.TimeControl, &room.TimeControl{}), settings: state.Settings,
	}
	r.settings.TimeControl, r.settings.Public, r.settings.Opening = nil, false, 0
	return r
}

func (r remains) room(last Game, history engine.History) room.State {
	state := room.State{
		ID: r.id, WatchID: r.watchID, Seq: r.seq, Rev: r.rev, Number: r.number, HalfPoints: r.halfPoints,
		MovedAt: r.movedAt, Left: r.left, Settings: r.settings, Seats: last.Players, GameID: last.ID, History: history,
		Result: cmp.Or(room.ResultOf(history.Game()), &room.Result{Winner: last.Winner, Reason: last.Reason}),
	}
	state.Settings.Public, state.Settings.Opening = last.Public, last.Opening
	if r.clock != (room.TimeControl{}) {
		state.Settings.TimeControl = &r.clock
	}
	if r.maker >= 0 {
		state.Maker = last.Players[r.maker]
	}
	return state
}

// foldRoom stores a room whose games are saved: as remains if those give the very same room back, and otherwise whole.
func foldRoom(db database, state *room.State, activeAt time.Time) error {
	if err := dropRemains(db, state.WatchID); err != nil {
		return err
	}
	r := remainsOf(state)
	// A room where nobody moved stays whole, to expire.
	if !state.Result.Counts() || state.Unplayed() || !reflect.DeepEqual(r.room(finishedGame(state, activeAt), state.History), *state) {
		return saveRoom(db, state, activeAt)
	}
	settings, err := json.Marshal(r.settings)
	if err != nil {
		return err
	}
	saved, err := db.exec(`
		INSERT INTO finished_rooms (last_game, `+remainsColumns+`)
		SELECT number, $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14 FROM games WHERE id = $15 AND player0 = $16 AND player1 = $17
		ON CONFLICT DO NOTHING`,
		r.id, r.watchID, r.seq, r.rev, r.number, r.halfPoints[0], r.halfPoints[1], r.maker, r.movedAt, r.left[0], r.left[1],
		r.clock.Initial, r.clock.Increment, string(settings), state.GameID, state.Seats[0], state.Seats[1])
	switch {
	case err != nil:
		return err
	case !saved:
		return saveRoom(db, state, activeAt)
	}
	if err := keepGuests(db, state, activeAt.UnixMilli()); err != nil {
		return err
	}
	return db.run(`DELETE FROM rooms WHERE watch_id = $1`, state.WatchID)
}

func dropRemains(db database, watchID string) error {
	return db.run(`DELETE FROM finished_rooms WHERE watch_id = $1`, watchID)
}

func (s *Store) finishedRoom(watchID string) (room.State, error) {
	return one(s.readers, s.scanFinishedRoom,
		`SELECT `+gameColumns+`, `+remainsColumns+` FROM finished_rooms JOIN games ON number = last_game WHERE watch_id = $1`, watchID)
}

func (s *Store) scanFinishedRoom(rows row) (room.State, error) {
	var r remains
	var settings []byte
	last, err := scanGameAnd(rows, &r.id, &r.watchID, &r.seq, &r.rev, &r.number, &r.halfPoints[0], &r.halfPoints[1], &r.maker,
		&r.movedAt, &r.left[0], &r.left[1], &r.clock.Initial, &r.clock.Increment, &settings)
	if err != nil {
		return room.State{}, err
	}
	if err := json.Unmarshal(settings, &r.settings); err != nil {
		return room.State{}, err
	}
	rules, err := s.games.Find(cmp.Or(last.Variant, last.Game))
	if err != nil {
		return room.State{}, err
	}
	history, err := rules.Replay(last.Moves)
	if err != nil {
		return room.State{}, err
	}
	return r.room(last, history), nil
}

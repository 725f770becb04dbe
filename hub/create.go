package hub

import (
	"context"
	"math/rand/v2"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

var (
	errBadSide      = problem.New("bad_request.side", "“side” is 0 or 1.")
	errBadLevel     = problem.New("bad_request.level", "The computer plays this game at levels 1 to {{.Most}}.")
	errNoComputer   = problem.New("bad_request.no_computer", "The computer does not play this game.")
	errTwoOpponents = problem.New("bad_request.opponents", "Choose only one of “computer”, “opponent”, “both” and “seated”: false.")
)

// CreateRoom makes a room, and seats the visitor unless they ask not to be.
func (h *Hub) CreateRoom(ctx context.Context, v Visitor, wanted protocol.NewRoom) (room.State, error) {
	if v.ID == "" {
		return room.State{}, ErrNoToken
	}
	start, err := h.planStart(wanted.Game, wanted.Options, wanted.Moves)
	if err != nil {
		return room.State{}, err
	}
	if err := wanted.Clock.Validate(); err != nil {
		return room.State{}, err
	}
	seats, err := h.seatsFor(v.ID, wanted, start.Rules())
	if err != nil {
		return room.State{}, err
	}
	if err := h.checkRated(wanted, start, seats); err != nil {
		return room.State{}, err
	}
	if wanted.Computer != nil && start.Len() > 0 { // Its move in a chosen position is a hint too.
		if err := h.allowHelp(ctx, v); err != nil {
			return room.State{}, err
		}
	}
	if err := h.admitRoom(ctx, &v); err != nil {
		return room.State{}, err
	}
	opening, err := h.drawStart(ctx, start)
	if err != nil {
		return room.State{}, err
	}
	state, err := h.open(opening, room.State{Maker: v.ID, Seats: seats, Settings: settingsFor(wanted, start)})
	if err == nil && wanted.Opponent != "" {
		h.announce(notice{Challenge: &challenge{Bot: wanted.Opponent, Game: start.Rules().Name, Room: state.ID}})
	}
	return state, err
}

// settingsFor has the options that rooms and events share.
func settingsFor(wanted protocol.NewRoom, start start) room.Settings {
	return room.Settings{
		TimeControl: wanted.Clock,
		Rated:       wanted.Rated,
		NoTakebacks: wanted.Rated || wanted.Takebacks != nil && !*wanted.Takebacks,
		Public:      wanted.Public,
		DrawnBy:     start.drawn.Name,
	}
}

func (h *Hub) seatsFor(maker string, wanted protocol.NewRoom, rules *engine.Rules) (seats [2]string, err error) {
	side := engine.Side(rand.N(2))
	if rules.Handicapped() {
		side = presumedSide(wanted)
	}
	if wanted.Side != nil {
		if side = *wanted.Side; !side.Valid() {
			return seats, errBadSide
		}
	}
	var opponents []string
	if wanted.Computer != nil {
		opponents, err = append(opponents, room.Computer(*wanted.Computer)), checkLevel(rules, *wanted.Computer)
	}
	if wanted.Opponent != "" {
		opponents, err = append(opponents, wanted.Opponent), h.lobby.checkHost(wanted.Opponent, rules, maker)
	}
	if wanted.Both {
		opponents = append(opponents, maker)
	}
	if wanted.Seated != nil && !*wanted.Seated {
		opponents, maker = append(opponents, ""), ""
	}
	if len(opponents) > 1 {
		return seats, errTwoOpponents
	}
	seats[side] = maker
	for _, opponent := range opponents {
		seats[side.Other()] = opponent
	}
	return seats, err
}

// presumedSide is for a handicap, which chance must not hand out: people take one from the computer, and give one
// to those whom they invite.
func presumedSide(wanted protocol.NewRoom) engine.Side {
	if wanted.Computer != nil || wanted.Opponent != "" {
		return engine.First
	}
	return engine.Second
}

func checkLevel(rules *engine.Rules, level int) error {
	switch {
	case rules.Computer == nil:
		return errNoComputer
	case level < 1 || level > rules.Computer.Levels():
		return errBadLevel.With("Most", rules.Computer.Levels())
	}
	return nil
}

func (h *Hub) admitRoom(ctx context.Context, v *Visitor) error {
	if err := h.enrol(v); err != nil {
		return err
	}
	if err := h.limits.newRooms.Take(v.ID); err != nil {
		return err
	}
	if err := h.limits.newRoomsPerAddress.Take(v.Address); err != nil {
		return err
	}
	if most := h.limits.roomsPerPlayer; most > 0 {
		states, err := h.store.RoomsOf(ctx, v.ID, most)
		if err == nil && reached(len(states), most) {
			return errTooManyRooms.With("Count", most)
		}
		return h.stored(err)
	}
	return nil
}

// begin gives a room whose seats and settings are filled in its ids and its first game.
func (h *Hub) begin(opening engine.History, state room.State) room.State {
	state.ID, state.WatchID = newID(), newID()
	return state.Begin(opening, newGameID(), h.clock.Now())
}

// open stores a room whose seats and settings are filled in.
func (h *Hub) open(opening engine.History, state room.State) (room.State, error) {
	state = h.begin(opening, state)
	if err := h.store.CreateRoom(state); err != nil {
		return state, h.stored(err)
	}
	if state.Restless() || state.Settings.Public {
		// This starts the computer and lists the room. Failing that, its first visitor will.
		_ = h.takeCharge(state.WatchID)
	}
	return state, nil
}

package hub

import (
	"slices"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

// presence is who is at a table. A seat belongs to a player, who is present with at least one socket.
type presence struct {
	// invited came by the invite, and onlookers by the watch link.
	invited, onlookers byKey
	seated             [2]occupant
	// ratings are nil unless the room is rated.
	ratings [2]*protocol.Rating
}

type occupant struct {
	protocol.Player
	// leftAt is when their last socket closed, or when the room was loaded: a restart is nobody's absence.
	leftAt room.Millis
}

// lookUpArrivals reads the players who have a seat in the next state and none yet.
func (t *table) lookUpArrivals(next *room.State) (arrivals []occupant, err error) {
	for _, id := range next.Seats {
		if id == "" || t.state != nil && slices.Contains(t.state.Seats[:], id) {
			continue
		}
		player, err := t.hub.playerAt(next, id)
		if err != nil {
			return nil, err
		}
		arrivals = append(arrivals, occupant{Player: player, leftAt: t.hub.clock.Now()})
	}
	return arrivals, nil
}

func (t *table) reseat(arrivals []occupant) {
	var seated [2]occupant
	for side, id := range t.state.Seats {
		for _, candidates := range [][]occupant{t.seated[:], arrivals} {
			if i := slices.IndexFunc(candidates, func(o occupant) bool { return o.ID == id }); i >= 0 {
				seated[side] = candidates[i]
			}
		}
	}
	t.seated = seated
}

func (t *table) online(side engine.Side) bool {
	return len(t.invited[t.seated[side].ID]) > 0 || t.seated[side].Computer > 0 || t.remote.has(t.seated[side].ID)
}

func (t *table) isSeated(c *client) bool {
	_, seated := t.state.SideOf(c.ID)
	return seated
}

// spectators counts those on this hub.
func (t *table) spectators() int {
	count := len(t.invited) + len(t.onlookers)
	for side, player := range t.state.Seats {
		if len(t.invited[player]) > 0 && (side == 0 || !t.state.OneDevice()) {
			count--
		}
	}
	return count
}

// lag is the slowest round trip among the sockets of the side to move. One on another node may have any.
func (t *table) lag() (lag room.Millis) {
	if !t.state.ClockRunning() {
		return 0
	}
	mover := t.state.Seats[t.state.Turn()]
	if len(t.invited[mover]) == 0 && t.remote.has(mover) {
		return room.MaxLagAllowance
	}
	for _, c := range t.invited[mover] {
		lag = max(lag, room.Millis(c.RoundTrip().Milliseconds()))
	}
	return lag
}

// addPresence tells a command what the pure room cannot know.
func (t *table) addPresence(command *room.Command) {
	t.mu.Lock()
	defer t.mu.Unlock()
	command.Lag = t.lag()
	for _, side := range engine.Sides {
		if !t.online(side) {
			command.AwaySince[side] = new(t.seated[side].leftAt)
		}
	}
}

func (t *table) snapshot() protocol.Snapshot {
	now := t.hub.clock.Now()
	var players [2]*protocol.Occupant
	for _, side := range engine.Sides {
		seated := t.seated[side]
		if seated.ID == "" {
			continue
		}
		players[side] = &protocol.Occupant{Player: seated.Player, Online: t.online(side), Rating: t.ratings[side]}
		if at, possible := t.state.ForfeitsAt(side, seated.leftAt); possible && !players[side].Online {
			players[side].ClaimIn = new(max(0, at-now))
		}
	}
	return protocol.NewSnapshot(*t.state, players, t.spectators()+t.remote.spectators(), now)
}

// presenceChanged follows a player's first socket opening or last one closing.
func (t *table) presenceChanged(c *client) {
	if !t.isSeated(c) {
		t.publishSoon()
		return
	}
	t.playerCameOrLeft(c.ID)
}

func (t *table) playerCameOrLeft(player string) {
	for side := range t.seated {
		if t.seated[side].ID == player {
			t.seated[side].leftAt = t.hub.clock.Now()
		}
	}
	t.publish()
	t.keepGoing()
}

func (t *table) renamed(players map[string]protocol.Player) {
	if !t.current.Load() { // A first load may have read the old name, and a later one reads none.
		t.takeTurn()
		defer t.endTurn()
	}
	t.mu.Lock()
	defer t.mu.Unlock()
	if t.state == nil {
		return
	}
	if t.state.Fixture != nil {
		players = t.keepingEventNames(players)
	}
	t.showPlayers(players)
}

// showPlayers needs mu.
func (t *table) showPlayers(players map[string]protocol.Player) {
	t.chat.renamed(players)
	before := t.seated
	for side := range t.seated {
		if player, ok := players[t.seated[side].ID]; ok {
			t.seated[side].Player = player
		}
	}
	if t.seated != before {
		t.publish()
	}
}

// dismissInvited closes the sockets that came by an invite which has been replaced.
func (t *table) dismissInvited() {
	for c := range t.invited.all {
		c.Close(protocol.CloseGone, "the invite was replaced")
	}
}

package event

import (
	"slices"

	"github.com/banmen/banmen/hub/room"
)

// An event and its rooms are stored apart. Each is brought into line with the other from what is stored, and doing
// that twice changes nothing, so a crash between the two loses no result and counts none twice.

// Rooms are the current round's, by watch id.
type Rooms map[string]*room.State

// NeedsRoom reports whether a game is still to be given one. With a phoneless player it is on a wooden board.
func (p Pairing) NeedsRoom() bool {
	return p.Watch == "" && p.Result == nil && !slices.ContainsFunc(p.Players[:], Phoneless)
}

// Watches lists the watch ids of a round's rooms, the void ones included.
func (r Round) Watches() []string {
	watches := slices.Clone(r.Void)
	for _, game := range r.Pairings {
		if game.Watch != "" {
			watches = append(watches, game.Watch)
		}
	}
	return watches
}

// Collect takes the results of the rooms whose games have none yet.
func (s *State) Collect(rooms Rooms) {
	games := s.Current().Pairings
	for i, game := range games {
		if r := rooms[game.Watch]; game.Result == nil && r != nil && r.Result.Counts() {
			games[i].Result = s.score(r.Result.Winner, r.Result.Score, r.Result.Reason)
		}
	}
}

// Orders gives, by watch id, the commands that rooms need in order to agree with the event.
func (s State) Orders(rooms Rooms) map[string]room.Command {
	orders, round := map[string]room.Command{}, s.Current()
	playing := func(watch string) bool { return rooms[watch] != nil && rooms[watch].Status() == room.Playing }
	for _, watch := range round.Void {
		if playing(watch) {
			orders[watch] = room.Command{Action: room.Adjudicate, Result: &room.Result{Reason: room.Aborted}}
		}
	}
	for _, game := range round.Pairings {
		switch r := rooms[game.Watch]; {
		case r == nil:
		case playing(game.Watch) && game.Result != nil:
			orders[game.Watch] = room.Command{Action: room.Adjudicate, Result: game.Result.ForRoom()}
		case playing(game.Watch) && round.Counted:
			orders[game.Watch] = room.Command{Action: room.Count}
		case r.Fixture.Chat != s.Chat || playing(game.Watch) && (r.Paused() != s.Paused || r.Seats != game.Players):
			orders[game.Watch] = room.Command{Action: room.Direct, Direction: &room.Direction{Conduct: s.Conduct, Seats: game.Players}}
		}
	}
	return orders
}

// ForRoom is a result as a room, or a game's record, has it.
func (r Result) ForRoom() *room.Result {
	result := &room.Result{Winner: r.Winner(), Reason: r.Reason}
	switch {
	case r.Points == [2]float64{}:
		result.Reason = room.Aborted
	case r.Reason == Forfeit:
		result.Reason = room.ByAbandonment
	case r.Reason == Typed || r.Reason == room.ByAdjudication:
		if result.Reason = room.ByAdjudication; r.Discs != [2]int{} {
			result.Score = &r.Discs
		}
	}
	return result
}

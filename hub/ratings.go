package hub

import (
	"context"
	"errors"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

// mostLeaders is the length of each half of a leaderboard.
const mostLeaders = 100

var (
	errRatedGuest    = problem.New("not_allowed.rated_guest", "Rated games are between claimed names. Claim yours, or sign in.")
	errRatedOpponent = problem.New("bad_request.rated_opponent", "A rated game is between two claimed names, so not against the computer or on one device.")
	errRatedStart    = problem.New("bad_request.rated_start", "A rated game has no handicap, and does not start from a chosen position.")
	errRatedTakeback = problem.New("bad_request.rated_takebacks", "A rated game has no takebacks.")
	errNoProfile     = problem.New("not_found.profile", "There is no such player. Only claimed names have a profile.")
)

// checkRated refuses a rated room that could not be fair.
func (h *Hub) checkRated(wanted protocol.NewRoom, begin start, seats [2]string) error {
	switch {
	case !wanted.Rated:
		return nil
	case wanted.Computer != nil || wanted.Both:
		return errRatedOpponent
	case begin.Rules().Handicapped() || begin.Len() > 0:
		return errRatedStart
	case wanted.Takebacks != nil && *wanted.Takebacks:
		return errRatedTakeback
	}
	for _, player := range seats {
		if player != "" {
			if err := h.requireClaim(player, errRatedGuest); err != nil {
				return err
			}
		}
	}
	return nil
}

// checkSitter keeps guests out of a rated room's seats.
func (t *table) checkSitter(player string) error {
	t.mu.Lock()
	rated := t.state.Settings.Rated
	t.mu.Unlock()
	if !rated {
		return nil
	}
	return t.hub.requireClaim(player, errRatedGuest)
}

// lookUpRatings gives the ratings to show with a rated room's next state, by side. It reads them only when someone
// sits, or a game begins or ends. The caller has the turn.
func (t *table) lookUpRatings(next *room.State) (ratings [2]*protocol.Rating, err error) {
	now := t.state
	if !next.Settings.Rated || now != nil && now.Seats == next.Seats && now.GameID == next.GameID && now.Status() == next.Status() {
		return t.ratings, nil
	}
	for side, player := range next.Seats {
		shown, err := t.hub.store.RatingAfter(player, next.GameID)
		if errors.Is(err, store.ErrNotFound) {
			shown, err = t.hub.store.Rating(player, next.History.Rules().Name)
		}
		if err != nil {
			return ratings, t.hub.stored(err)
		}
		ratings[side] = &shown
	}
	return ratings, nil
}

// Leaderboard ranks the players of a game.
func (h *Hub) Leaderboard(ctx context.Context, game string) (protocol.Leaderboard, error) {
	board := protocol.Leaderboard{Leaders: []protocol.Leader{}}
	rules, err := h.games.Find(game)
	if err != nil {
		return board, err
	}
	for _, provisional := range []bool{false, true} {
		leaders, err := h.store.Leaders(ctx, rules.Name, provisional, mostLeaders)
		if err != nil {
			return board, h.stored(err)
		}
		board.Leaders = append(board.Leaders, leaders...)
	}
	return board, nil
}

// Profile is what anyone may know of a claimed name.
func (h *Hub) Profile(ctx context.Context, id string) (protocol.Profile, error) {
	player, err := h.Player(id)
	if err == nil && !player.Claimed {
		err = errNoProfile
	}
	if err != nil {
		return protocol.Profile{}, err
	}
	profile := protocol.Profile{Player: player, Ratings: []protocol.Progress{}}
	for _, rules := range h.games {
		progress, err := h.store.Progress(ctx, id, rules.Name)
		if err != nil {
			return profile, h.stored(err)
		}
		if progress.Games > 0 {
			profile.Ratings = append(profile.Ratings, progress)
		}
	}
	return profile, nil
}

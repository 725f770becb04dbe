package hub

import (
	"context"
	"slices"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/room"
)

var errNoHelp = problem.New("not_allowed.no_help", "You have a game in progress in which help is not allowed. Hints and reviews come back when it is over.")

// allowHelp keeps the computer's advice from someone who is in a serious game, whichever position they ask about.
func (h *Hub) allowHelp(ctx context.Context, v Visitor) error {
	if v.ID == "" || v.newcomer {
		return nil
	}
	// Events seat people beyond their own limit of rooms.
	states, err := h.store.RoomsOf(ctx, v.ID, 2*mostRoomsListed)
	if slices.ContainsFunc(states, room.State.Serious) {
		return errNoHelp
	}
	return h.stored(err)
}

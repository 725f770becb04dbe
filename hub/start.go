package hub

import (
	"context"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/pool"
	"github.com/banmen/banmen/hub/room"
)

// drawingPatience is how long someone waits for an opening on a server whose searches are all taken.
const drawingPatience = 10 * time.Second

var (
	errOpeningOver    = problem.New("bad_request.finished", "A room cannot start from a game that is over.")
	errOptionAndMoves = problem.New("bad_request.option_and_moves", "A random opening cannot be combined with “moves” or a handicap.")
	errNoOpening      = problem.New("unavailable.opening", "The computer is too busy to choose an opening. Please try again in a moment.")
)

// start is how a room's games begin, checked but with any random opening still to be drawn.
type start struct {
	engine.History
	// drawn is the option that draws the opening, and zero if it is not random.
	drawn engine.Option
	moves int
}

// planStart checks a start that came from outside. The game may be any engine.Rules.ID.
func (h *Hub) planStart(game string, choices engine.Choices, transcript string) (start, error) {
	rules, err := h.games.Find(game)
	if err != nil {
		return start{}, err
	}
	option, value, err := rules.Choose(choices)
	switch {
	case err != nil:
		return start{}, err
	case option.Opening != nil && (transcript != "" || rules.Handicapped()):
		return start{}, errOptionAndMoves
	case option.Opening != nil:
		return start{History: rules.Begin(), drawn: option, moves: value}, nil
	case option.Handicap != nil:
		rules = rules.WithHandicap(option, value)
	}
	history, err := h.Replay(rules.ID(), transcript)
	if err == nil && history.Game().Outcome() != nil {
		err = errOpeningOver
	}
	return start{History: history}, err
}

// drawStart gives the first moves of a game, which takes a search if they are random.
func (h *Hub) drawStart(ctx context.Context, s start) (opening engine.History, err error) {
	if s.drawn.Opening == nil {
		return s.History, nil
	}
	ctx, cancel := context.WithTimeout(ctx, drawingPatience)
	defer cancel()
	// A turn in the pool is cut short when a move waits, so it may take several.
	for found := false; !found; {
		err := h.searches.Run(ctx, pool.Live, func(turn context.Context) { opening, found = s.drawn.Opening(turn, s.History, s.moves) })
		if !found && (err != nil || ctx.Err() != nil) {
			return opening, errNoOpening
		}
	}
	return opening, nil
}

// redraw gives a rematch its new opening, if one is due.
func (h *Hub) redraw(state *room.State, rematch *room.Event) error {
	if rematch.Kind != room.Rematched || !state.NeedsNewOpening() {
		return nil
	}
	s, err := h.planStart(state.History.Rules().ID(), engine.Choices{state.Settings.DrawnBy: state.Settings.Opening}, "")
	if err != nil {
		return err
	}
	opening, err := h.drawStart(h.life, s)
	rematch.Opening = opening.Transcript()
	return err
}

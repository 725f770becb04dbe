package hub

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

// ErrNoGame answers a link that leads to no finished game.
var ErrNoGame = problem.New("not_found.game", "There is no such game. The link may be mistyped.")

var (
	errLongTranscript = problem.New("too_large.transcript", "A transcript has at most {{.Most}} characters.").With("Most", MaxTranscript)
	errBadTranscript  = problem.New("bad_request.moves", "Move {{.Number}} of the transcript, “{{.Move}}”, is not legal.")
)

// Game is a finished game. Nothing in it leads to its room.
type Game struct {
	ID      string
	History engine.History
	// Opening counts the first moves that were given, not played.
	Opening int
	Players [2]protocol.Player
	Result  room.Result
	// Public says that its room was.
	Public bool
	Ended  time.Time
}

// Filter picks among one player's finished games.
type Filter = store.Filter

// HeadToHead is a player's score against one opponent.
type HeadToHead struct {
	Opponent         protocol.Player
	Won, Drawn, Lost int
}

// Replay plays a transcript that came from outside. The game may be any engine.Rules.ID.
func (h *Hub) Replay(game, transcript string) (engine.History, error) {
	rules, err := h.games.Find(game)
	if err != nil {
		return engine.History{}, err
	}
	if len(transcript) > MaxTranscript {
		return engine.History{}, errLongTranscript
	}
	history, err := rules.Replay(transcript)
	if refused, ok := errors.AsType[*engine.MoveError](err); ok {
		err = errBadTranscript.With("Number", refused.Number).With("Move", refused.Move)
	}
	return history, err
}

// Game looks a finished game up.
func (h *Hub) Game(id string) (Game, error) {
	kept, err := h.store.Game(id)
	if err != nil {
		return Game{}, h.found(err, ErrNoGame)
	}
	return h.restore(kept, map[string]protocol.Player{})
}

// FinishedGames lists a page of a player's games, the latest first, starting after the game with an id if one is given.
func (h *Hub) FinishedGames(ctx context.Context, filter Filter, after string, most int) ([]Game, error) {
	kept, err := h.store.Games(ctx, filter, after, most)
	if err != nil {
		return nil, h.found(err, ErrNoGame)
	}
	games, known := make([]Game, len(kept)), map[string]protocol.Player{}
	for i := range kept {
		if games[i], err = h.restore(kept[i], known); err != nil {
			return nil, err
		}
	}
	return games, nil
}

// HeadToHeads scores a player's games by opponent, the most played first.
func (h *Hub) HeadToHeads(ctx context.Context, filter Filter, most int) ([]HeadToHead, error) {
	tallies, err := h.store.Tallies(ctx, filter, most)
	if err != nil {
		return nil, h.stored(err)
	}
	scores := make([]HeadToHead, len(tallies))
	for i, tally := range tallies {
		scores[i] = HeadToHead{Won: tally.Won, Drawn: tally.Drawn, Lost: tally.Lost}
		if scores[i].Opponent, err = h.Player(tally.Opponent); err != nil {
			return nil, err
		}
	}
	return scores, nil
}

func (h *Hub) restore(kept store.Game, known map[string]protocol.Player) (game Game, err error) {
	game = Game{ID: kept.ID, Opening: kept.Opening, Result: room.Result{Winner: kept.Winner, Reason: kept.Reason}, Public: kept.Public, Ended: kept.Ended}
	if game.History, err = h.Replay(cmp.Or(kept.Variant, kept.Game), kept.Moves); err != nil {
		return game, err
	}
	if byRules := room.ResultOf(game.History.Game()); byRules != nil {
		game.Result = *byRules
	}
	for side, id := range kept.Players {
		if _, ok := known[id]; !ok {
			if known[id], err = h.Player(id); err != nil {
				return game, err
			}
		}
		game.Players[side] = known[id]
	}
	return game, nil
}

// Record is the game as the record formats take it.
func (g Game) Record() engine.Record {
	return engine.Record{
		History: g.History,
		Names:   [2]string{g.Players[0].Name, g.Players[1].Name},
		Ending:  &engine.Ending{Winner: g.Result.Winner, Reason: string(g.Result.Reason), Score: g.Result.Score},
		Date:    g.Ended,
	}
}

package web

import (
	"cmp"
	"encoding/json"
	"net/http"
	"strconv"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
)

// history is the game that the query names with game and moves.
func (s *server) history(v *visit) (engine.History, error) {
	return s.Hub.Replay(v.page.Query.Get("game"), v.page.Query.Get("moves"))
}

func (s *server) listPositions(v *visit) error {
	history, err := s.history(v)
	if err != nil {
		return err
	}
	return v.ok(protocol.PositionsOf(history), nil)
}

func (s *server) listValues(v *visit) error {
	history, err := s.history(v)
	if err != nil {
		return err
	}
	values, err := s.Hub.Values(v.r.Context(), v.visitor, history)
	return v.ok(protocol.Values{Values: values}, err)
}

var errBadOpening = problem.New("bad_request.opening", "“opening” counts the given moves: 0 to {{.Most}} here.")

// givenMoves is how many of the first moves the query says that nobody chose.
func givenMoves(v *visit, history engine.History) (int, error) {
	given, err := strconv.Atoi(cmp.Or(v.page.Query.Get("opening"), "0"))
	if err != nil || given < 0 || given > history.Len() {
		return 0, errBadOpening.With("Most", history.Len())
	}
	return given, nil
}

// streamReview sends a line of JSON for each move as it is judged, and a last one that says it is done.
func (s *server) streamReview(v *visit) error {
	history, err := s.history(v)
	if err != nil {
		return err
	}
	send := func(line protocol.ReviewLine) {
		v.w.Header().Set("Content-Type", "application/x-ndjson")
		v.w.Header().Set("X-Accel-Buffering", "no")
		// If the client has gone, the request's context ends the review.
		_ = json.NewEncoder(v.w).Encode(line)
		_ = http.NewResponseController(v.w).Flush()
	}
	given, err := givenMoves(v, history)
	if err != nil {
		return err
	}
	var verdicts []engine.Verdict
	err = s.Hub.Review(v.r.Context(), v.visitor, history, func(verdict engine.Verdict) {
		if verdict.Index < given {
			verdict = verdict.AsGiven()
		}
		verdicts = append(verdicts, verdict)
		send(protocol.ReviewLine{Verdict: &verdict})
	})
	switch {
	case err == nil:
		last := protocol.ReviewLine{Done: true}
		if turn, found := engine.TurningPoint(verdicts); found {
			last.TurningPoint = &turn.Index
		}
		send(last)
	case len(verdicts) == 0:
		return err
	}
	return nil
}

package record

import (
	"math"
	"strconv"
	"strings"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
)

// The results that files claim, which count only for games that stop before the end.

// endingByLead is the result for black's lead in discs. A draw before the end can only have been agreed.
func endingByLead(lead float64) *engine.Ending {
	if lead == 0 {
		return &engine.Ending{Reason: engine.EndedByAgreement}
	}
	ending := &engine.Ending{Winner: new(reversi.Black)}
	if lead < 0 {
		ending.Winner = new(reversi.White)
	}
	if math.Mod(lead, 2) == 0 && math.Abs(lead) <= 64 {
		ending.Score = &[2]int{32 + int(lead)/2, 32 - int(lead)/2}
	}
	return ending
}

// leadOf undoes endingByLead. A win without a score counts as the whole board.
func leadOf(ending *engine.Ending) int {
	switch {
	case ending.Winner == nil:
		return 0
	case ending.Score != nil:
		return ending.Score[reversi.Black] - ending.Score[reversi.White]
	case *ending.Winner == reversi.Black:
		return 64
	}
	return -64
}

// because gives a claimed result its reason, in which case it was not counted.
func because(ending *engine.Ending, reason string) *engine.Ending {
	switch {
	case reason == engine.EndedByAbort:
		return &engine.Ending{Reason: reason}
	case ending == nil || reason == "":
		return ending
	}
	return &engine.Ending{Winner: ending.Winner, Reason: reason}
}

// reasonWords begin the words by which files say why a game ended.
var reasonWords = []struct{ prefix, reason string }{
	{"resign", engine.EndedByResignation},
	{"time", engine.EndedByTime},
	{"agree", engine.EndedByAgreement},
	{"abandon", engine.EndedByAbandonment},
	{"disconnect", engine.EndedByAbandonment},
	{"forfeit", engine.EndedByAbandonment},
	{"abort", engine.EndedByAbort},
}

// reasonLetters follow the result in GGF and SGF.
var reasonLetters = map[string]string{
	"r": engine.EndedByResignation,
	"t": engine.EndedByTime,
	"s": engine.EndedByAgreement,
	"f": engine.EndedByAbandonment,
}

func parseReason(word string) string {
	word = strings.ToLower(strings.TrimSpace(word))
	for _, known := range reasonWords {
		if strings.HasPrefix(word, known.prefix) {
			return known.reason
		}
	}
	return reasonLetters[word]
}

// parseEnding reads a result in any format's spelling: "+4.000:r", "W+12", "B+Resign", "1-0" or "47-17".
// It gives nil for none.
func parseEnding(text string) *engine.Ending {
	text = strings.ToLower(strings.TrimSpace(text))
	switch text {
	case "draw", "1/2-1/2", "½-½":
		return endingByLead(0)
	case "void":
		return because(nil, engine.EndedByAbort)
	}
	if winner, how, ok := strings.Cut(text, "+"); ok && (winner == "b" || winner == "w") {
		lead, err := strconv.ParseFloat(how, 64)
		if err != nil || !(lead > 0) {
			lead = 1
		}
		if winner == "w" {
			lead = -lead
		}
		return because(endingByLead(lead), parseReason(how))
	}
	if left, right, ok := strings.Cut(text, "-"); ok && left != "" {
		return parseDiscs(left, right)
	}
	number, how, _ := strings.Cut(text, ":")
	// Edax marks an unfinished game with a lead of -127.
	if lead, err := strconv.ParseFloat(number, 64); err == nil && math.Abs(lead) < 127 {
		return because(endingByLead(lead), parseReason(how))
	}
	return nil
}

func parseDiscs(left, right string) *engine.Ending {
	black, blackErr := strconv.ParseUint(strings.TrimSpace(left), 10, 8)
	white, whiteErr := strconv.ParseUint(strings.TrimSpace(right), 10, 8)
	if blackErr != nil || whiteErr != nil || black+white == 0 {
		return nil
	}
	ending := endingByLead(float64(black) - float64(white))
	if black+white != 64 {
		ending.Score = nil
	}
	return ending
}

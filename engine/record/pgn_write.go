package record

import (
	"cmp"
	"strconv"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
)

var pgnTerminations = map[string]string{
	engine.EndedByResignation: "resignation",
	engine.EndedByTime:        "time forfeit",
	engine.EndedByAgreement:   "agreement",
	engine.EndedByAbandonment: "abandoned",
	engine.EndedByAbort:       "aborted",
}

func appendPGN(out []byte, record engine.Record) []byte {
	const movesPerLine = 14
	ending := record.Result()
	result := pgnResult(ending)
	out = appendTag(out, "Event", cmp.Or(record.Event, "?"))
	out = appendTag(out, "Site", "?")
	out = appendTag(out, "Date", cmp.Or(dateText(record, "2006.01.02", "2006.??.??"), "????.??.??"))
	out = appendTag(out, "Round", "?")
	out = appendTag(out, "Black", record.Names[reversi.Black])
	out = appendTag(out, "White", record.Names[reversi.White])
	out = appendTag(out, "Result", result)
	if ending != nil && pgnTerminations[ending.Reason] != "" {
		out = appendTag(out, "Termination", pgnTerminations[ending.Reason])
	}
	from := startOf(record.History)
	if from != standard {
		out = appendTag(appendTag(out, "SetUp", "1"), "FEN", from.fen)
	}
	out = append(out, '\n')
	for turn, move := range turns(record.History, "--") {
		if turn%2 == 0 {
			out = append(strconv.AppendInt(out, int64(turn/2+1), 10), ". "...)
		} else if turn == 1 && from.position.Turn() == reversi.White {
			out = append(out, "1... "...)
		}
		out = append(out, move[0], move[1], ' ')
		if (turn+1)%movesPerLine == 0 {
			out[len(out)-1] = '\n'
		}
	}
	return append(append(out, result...), "\n\n"...)
}

// pgnResult puts black first, both in discs and in points.
func pgnResult(ending *engine.Ending) string {
	switch {
	case ending == nil || ending.Reason == engine.EndedByAbort:
		return "*"
	case ending.Score != nil:
		return strconv.Itoa(ending.Score[reversi.Black]) + "-" + strconv.Itoa(ending.Score[reversi.White])
	case ending.Winner == nil:
		return "1/2-1/2"
	case *ending.Winner == reversi.Black:
		return "1-0"
	}
	return "0-1"
}

func appendTag(out []byte, name, value string) []byte {
	out = append(append(append(out, '['), name...), ` "`...)
	return append(appendEscaped(out, value, '"'), "\"]\n"...)
}

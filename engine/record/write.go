package record

import (
	"fmt"
	"strconv"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/reversi"
)

const (
	// uncounted stands in the EN tag for a win with neither a score nor a reason.
	uncounted = "uncounted"
	// sideLetters are the tags for each side's moves.
	sideLetters = "BW"
)

func appendTranscript(out []byte, record engine.Record) []byte {
	if from := startOf(record.History); from != standard {
		out = append(append(out, from.variant...), ' ')
	}
	return append(append(out, record.History.Transcript()...), '\n')
}

func appendGGF(out []byte, record engine.Record) []byte {
	out = append(out, "(;GM[Othello]PC[Banmen]"...)
	out = appendHeading(out, record, "2006.01.02")
	result, note := ggfResult(record.Result())
	out = appendProperty(appendProperty(out, "RE", result), "EN", note)
	out = appendProperty(append(out, "TY[8]"...), "BO", startOf(record.History).ggf)
	for turn, move := range turns(record.History, "PA") {
		out = append(out, sideLetters[turn%2], '[', move[0], move[1], ']')
	}
	return append(out, ";)\n"...)
}

// ggfResult gives the RE tag, and the EN tag for what RE has no way to say.
func ggfResult(ending *engine.Ending) (result, note string) {
	if ending == nil {
		return "?", ""
	}
	result = fmt.Sprintf("%+d.000", leadOf(ending))
	switch ending.Reason {
	case engine.EndedByResignation:
		return result + ":r", ""
	case engine.EndedByTime:
		return result + ":t", ""
	case engine.EndedByAgreement:
		return result + ":s", ""
	case engine.EndedByAbandonment:
		return result + ":r", ending.Reason
	case engine.EndedByAbort:
		return "?", ending.Reason
	}
	if ending.Score == nil {
		note = uncounted
	}
	return result, note
}

// appendSGF names squares by letter and digit, as Edax and Cassio do.
func appendSGF(out []byte, record engine.Record) []byte {
	const movesPerLine = 12
	out = append(out, "(;FF[4]GM[2]CA[UTF-8]AP[Banmen]SZ[8]"...)
	out = appendHeading(out, record, "2006-01-02")
	out = appendProperty(out, "RE", sgfResult(record.Result()))
	out = append(append(out, '\n'), startOf(record.History).sgf...)
	for turn, move := range turns(record.History, "PA") {
		if turn%movesPerLine == 0 {
			out = append(out, '\n')
		}
		out = append(out, ';', sideLetters[turn%2], '[', move[0], move[1], ']')
	}
	return append(out, ")\n"...)
}

var sgfReasons = map[string]string{
	engine.EndedByResignation: "R",
	engine.EndedByTime:        "T",
	engine.EndedByAbandonment: "F",
}

func sgfResult(ending *engine.Ending) string {
	switch {
	case ending == nil:
		return ""
	case ending.Reason == engine.EndedByAbort:
		return "Void"
	case ending.Winner == nil:
		return "0"
	}
	how := sgfReasons[ending.Reason]
	if lead := leadOf(ending); how == "" && ending.Score != nil {
		how = strconv.Itoa(max(lead, -lead))
	}
	return string(sideLetters[*ending.Winner]) + "+" + how
}

func appendHeading(out []byte, record engine.Record, dayLayout string) []byte {
	out = appendProperty(out, "EV", record.Event)
	out = appendProperty(out, "DT", dateText(record, dayLayout, "2006"))
	out = appendProperty(out, "PB", record.Names[reversi.Black])
	return appendProperty(out, "PW", record.Names[reversi.White])
}

func appendProperty(out []byte, tag, value string) []byte {
	if value == "" {
		return out
	}
	out = append(append(out, tag...), '[')
	return append(appendEscaped(out, value, ']'), ']')
}

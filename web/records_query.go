package web

import (
	"fmt"
	"net/url"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/web/view"
)

// An imported game is stored nowhere: its replay page's address holds the whole record.

// mostLabel is how many characters of a name or an event an address carries.
const mostLabel = 100

var endReasons = []string{
	engine.EndedByRules, engine.EndedByResignation, engine.EndedByTime,
	engine.EndedByAgreement, engine.EndedByAbandonment, engine.EndedByAdjudication, engine.EndedByAbort,
}

func replayPath(record engine.Record) string {
	query := url.Values{"game": {record.History.Rules().ID()}, "moves": {record.History.Transcript()}}
	add := func(name, value string) {
		if value != "" {
			query.Set(name, label(value))
		}
	}
	add("name0", record.Names[0])
	add("name1", record.Names[1])
	add("event", record.Event)
	add("date", view.DateOf(record))
	if ending := record.Ending; ending != nil && record.History.Game().Outcome() == nil {
		add("winner", "none")
		if ending.Winner != nil {
			add("winner", strconv.Itoa(int(*ending.Winner)))
		}
		add("reason", ending.Reason)
		if ending.Score != nil {
			add("score", fmt.Sprintf("%d-%d", ending.Score[0], ending.Score[1]))
		}
	}
	return "/replay?" + query.Encode()
}

// recordFromQuery leaves out any detail that makes no sense, as only the moves are needed.
func recordFromQuery(history engine.History, query url.Values) engine.Record {
	record := engine.Record{
		History: history,
		Names:   [2]string{label(query.Get("name0")), label(query.Get("name1"))},
		Event:   label(query.Get("event")),
		Ending:  endingFromQuery(query),
	}
	var err error
	if record.Date, err = time.Parse(time.DateOnly, query.Get("date")); err != nil {
		record.Date, err = time.Parse("2006", query.Get("date"))
		record.YearOnly = err == nil
	}
	return record
}

func endingFromQuery(query url.Values) *engine.Ending {
	var ending engine.Ending
	switch winner := query.Get("winner"); winner {
	case "0", "1":
		ending.Winner = new(engine.Side(winner[0] - '0'))
	case "none":
	default:
		return nil
	}
	if slices.Contains(endReasons, query.Get("reason")) {
		ending.Reason = query.Get("reason")
	}
	var first, second uint8
	if _, err := fmt.Sscanf(query.Get("score"), "%d-%d", &first, &second); err == nil {
		ending.Score = &[2]int{int(first), int(second)}
	}
	return &ending
}

func label(text string) string { return fmt.Sprintf("%.*s", mostLabel, strings.ToValidUTF8(text, "")) }

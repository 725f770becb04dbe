package web

import (
	"encoding/csv"
	"io"
	"strconv"

	"github.com/banmen/banmen/hub/event"
	"github.com/banmen/banmen/web/view"
)

// standingsCSV is for Excel, which takes a file as UTF-8 only if it starts with a byte order mark.
func standingsCSV(v *visit, e view.Event) error {
	rows := [][]string{csvHeadings(v.page, e)}
	for _, line := range e.Ranking {
		rows = append(rows, csvRow(v.page, e, line))
	}
	v.attach(e.Name+".csv", "text/csv")
	writer := csv.NewWriter(v.w)
	writer.UseCRLF = true
	// Writing fails only when the client has gone.
	_, _ = io.WriteString(v.w, "\ufeff")
	_ = writer.WriteAll(rows)
	return nil
}

func csvHeadings(page view.Page, e view.Event) []string {
	headings := []string{page.T("event.rank"), page.T("event.name"), page.T("event.points")}
	for _, rule := range e.Scoring.TieBreaks {
		headings = append(headings, page.TieBreakName(rule.Name))
	}
	headings = append(headings, page.T("event.status"))
	for below := range e.Rounds {
		for _, column := range perRound(e, page.T("event.opponent"), page.T("event.side"), page.T("event.points"), page.T("tiebreak.discs")) {
			headings = append(headings, page.T("event.round_short", "Round", below+1)+" "+column)
		}
	}
	return headings
}

func csvRow(page view.Page, e view.Event, line event.Standing) []string {
	row := []string{strconv.Itoa(line.Rank), asText(e.NameOf(page, line.Player)), decimal(line.Points)}
	for _, tieBreak := range line.TieBreaks {
		row = append(row, decimal(tieBreak.Value))
	}
	row = append(row, page.T("event.status_"+string(line.Status)))
	for _, outing := range line.Outings {
		var opponent, side, points, discs string
		if outing.Bye {
			opponent = page.T("event.bye")
		} else if outing.Opponent != "" {
			opponent, side = asText(e.NameOf(page, outing.Opponent)), page.SideName(e.Rules, outing.Side)
		}
		if outing.Scored {
			points, discs = decimal(outing.Points), strconv.Itoa(outing.Discs)
		}
		row = append(row, perRound(e, opponent, side, points, discs)...)
	}
	return row
}

func perRound(e view.Event, opponent, side, points, discs string) []string {
	if e.Scoring.Discs == 0 {
		return []string{opponent, side, points}
	}
	return []string{opponent, side, points, discs}
}

func decimal(value float64) string { return strconv.FormatFloat(value, 'f', -1, 64) }

func (s *server) eventGames(v *visit, e view.Event) error {
	records, err := s.Hub.EventRecords(v.visitor, e.EventView)
	if err != nil {
		return err
	}
	add, err := s.attachRecords(v, e.Rules, v.r.PathValue("format"), e.Name)
	if err != nil {
		return err
	}
	for _, record := range records {
		_ = add(record) // It fails only when the client has gone.
	}
	return nil
}

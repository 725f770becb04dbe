package record

import (
	"strconv"
	"strings"
	"time"

	"github.com/banmen/banmen/engine"
)

// dayOf is zero for a day that does not exist.
func dayOf(year, month, day int) time.Time {
	date := time.Date(year, time.Month(month), day, 0, 0, 0, 0, time.UTC)
	if year < 1000 || year > 9999 || int(date.Month()) != month || date.Day() != day {
		return time.Time{}
	}
	return date
}

// setDate reads a date that begins with its year, or is in Unix seconds. Anything else changes nothing.
func (d *draft) setDate(text string) {
	var parts [3]int
	rest := strings.TrimSpace(text)
	for i := range parts {
		digits := span([]byte(rest), isDigit)
		parts[i], _ = strconv.Atoi(rest[:digits])
		rest = rest[min(digits+1, len(rest)):]
	}
	if parts[0] > 99999999 {
		year, month, day := time.Unix(int64(parts[0]), 0).UTC().Date()
		parts = [3]int{year, int(month), day}
	}
	if day := dayOf(parts[0], parts[1], parts[2]); !day.IsZero() {
		d.record.Date, d.record.YearOnly = day, false
	} else if year := dayOf(parts[0], 1, 1); !year.IsZero() {
		d.record.Date, d.record.YearOnly = year, true
	}
}

// dateText is empty when the date is unknown.
func dateText(record engine.Record, dayLayout, yearLayout string) string {
	switch {
	case record.Date.IsZero():
		return ""
	case record.YearOnly:
		return record.Date.Format(yearLayout)
	}
	return record.Date.Format(dayLayout)
}

package view

import (
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/banmen/banmen/hub/protocol"
)

func TestEveryRatingFallsInsideItsGraphBetweenAFewLines(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var days []protocol.RatedDay
		for _, gain := range rapid.SliceOfN(rapid.IntRange(-2000, 2000), 1, 2*mostDaysDrawn).Draw(t, "gains") {
			days = append(days, protocol.RatedDay{Rating: 1500 + gain})
		}
		g := newGraph(days)
		for i, day := range g.days {
			for _, place := range []string{g.x(i), g.y(day.Rating)} {
				if share, err := strconv.ParseFloat(strings.TrimSuffix(place, "%"), 64); err != nil || !(0 <= share && share <= 100) || len(g.levels) > 6 {
					t.Fatalf("%d is at %s, among the lines %v", day.Rating, place, g.levels)
				}
			}
		}
	})
}

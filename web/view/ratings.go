package view

import (
	"fmt"
	"math"
	"slices"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/rating"
)

// Leaderboard is the best players of one game.
type Leaderboard struct {
	Games   engine.Catalog
	Rules   *engine.Rules
	Leaders []protocol.Leader
	Viewer  protocol.Player
}

// Profile is a claimed name as anyone sees it.
type Profile struct {
	protocol.Profile
	Games engine.Catalog
	// Played has their latest public games.
	Played []Game
	// Own says that it is the viewer's.
	Own bool
}

func (p Profile) gameName(page Page, game string) string {
	if rules, err := p.Games.Find(game); err == nil {
		return page.GameName(rules)
	}
	return game
}

// mostDaysDrawn keeps a graph's page small, and its points apart.
const mostDaysDrawn = 120

// graph places ratings in percentages, so that it fits any width without stretching its text.
type graph struct {
	// days has an undated point for the first rating, unless it begins later than that.
	days []protocol.RatedDay
	// levels are the round ratings that get a line, from the lowest.
	levels []int
}

func newGraph(days []protocol.RatedDay) graph {
	days = append([]protocol.RatedDay{{Rating: int(rating.Unrated.Value)}}, days...)
	g := graph{days: days[max(0, len(days)-mostDaysDrawn):]}
	byRating := func(a, b protocol.RatedDay) int { return a.Rating - b.Rating }
	low, high := slices.MinFunc(g.days, byRating).Rating, slices.MaxFunc(g.days, byRating).Rating
	step := 50
	for high-low > 4*step {
		step *= 2
	}
	for level := step * int(math.Floor(float64(low)/float64(step))); level < high+step || len(g.levels) < 2; level += step {
		g.levels = append(g.levels, level)
	}
	return g
}

func (g graph) x(day int) string { return percent(day, len(g.days)-1) }

func (g graph) y(rating int) string {
	top := g.levels[len(g.levels)-1]
	return percent(top-rating, top-g.levels[0])
}

func percent(part, whole int) string { return fmt.Sprintf("%.1f%%", 100*float64(part)/float64(whole)) }

func ratingsHead(title string) Head {
	return Head{Title: title, Unlisted: true, Styles: []string{"css/article.css", "css/ratings.css"}}
}

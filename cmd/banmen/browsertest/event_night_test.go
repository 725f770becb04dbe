package browsertest

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// clubNight is an organiser's desk and the players' phones, with a score book that the test keeps by itself.
type clubNight struct {
	t          *testing.T
	site       *Site
	desk       *Tab
	link, code string
	phones     map[string]*Tab
	book       []*bookedGame
	byes       map[string]int
	withdrawn  string
}

type bookedGame struct {
	players [2]string
	discs   [2]int
}

// openEvent fills in the form on a tab, and leaves it at the desk.
func openEvent(desk *Tab, site *Site, name string, rounds int) {
	desk.t.Helper()
	desk.Go(site.URL + "/events")
	desk.Fill("[name=name]", name)
	desk.Fill("[name=rounds]", strconv.Itoa(rounds))
	desk.Click("#create")
	desk.WaitLive()
}

func (n *clubNight) arrive(name string, byCode bool) {
	n.t.Helper()
	phone := NewTab(n.t, Device{Screen: Phone})
	phone.ExpectErrors(SocketFailure + `|Failed to load resource: net::`)
	if n.phones[name] = phone; byCode {
		phone.Go(n.site.URL)
		phone.Fill("#join input", strings.ToLower(n.code)+"\r")
	} else {
		phone.Go(n.link)
	}
	phone.Fill("#enter input", name+"\r")
	phone.WaitShown("#me[data-status=active]")
}

// startRound books the pairings that the desk shows, and waits for each phone to go to its game by itself.
func (n *clubNight) startRound(round int) (games []*bookedGame) {
	n.t.Helper()
	n.desk.WaitText("#start", strconv.Itoa(round))
	n.desk.Click("#start")
	n.desk.WaitShown(fmt.Sprintf("#board-%d-1, #ask[open]", round))
	if n.desk.Count("#ask[open]") > 0 { // The lots may leave no perfect pairing.
		n.desk.Click("#yes")
		n.desk.WaitShown(fmt.Sprintf("#board-%d-1", round))
	}
	for _, row := range n.desk.Eval[[][]string](`[...document.querySelectorAll("#round tbody tr")].map(row => [...row.querySelectorAll("bdi")].map(name => name.textContent))`) {
		if len(row) == 1 {
			n.byes[row[0]]++
			continue
		}
		games = append(games, &bookedGame{players: [2]string(row)})
		for _, name := range row {
			n.phones[name].WaitFor(fmt.Sprintf(`document.querySelector("body[data-link=open][data-status=playing] .seats")?.textContent.match(/%s.*%s/)`, row[0], row[1]))
		}
	}
	n.book = append(n.book, games...)
	return games
}

func (n *clubNight) resign(game *bookedGame, side int) {
	n.t.Helper()
	phone := n.phones[game.players[side]]
	phone.Click("#resign")
	phone.Click("#yes")
	phone.WaitText("#headline", "You lost")
	game.discs[1-side] = 64
}

func (n *clubNight) play(game *bookedGame, transcript string, discs [2]int) {
	n.t.Helper()
	Alternate(n.phones[game.players[0]], n.phones[game.players[1]], transcript)
	game.discs = discs
}

// standings works out each player's name, points, Brightwell quotient and discs from the book, best first.
func (n *clubNight) standings() (lines []string) {
	points, quotient, discs := map[string]float64{}, map[string]float64{}, map[string]float64{}
	for name, byes := range n.byes {
		points[name], discs[name] = float64(byes), float64(32*byes)
	}
	for _, game := range n.book {
		for side, name := range game.players {
			points[name] += float64(1+cmp.Compare(game.discs[side], 32)) / 2
			discs[name] += float64(game.discs[side])
		}
	}
	for name, byes := range n.byes {
		quotient[name] = float64(byes) * (32 + 6*points[name])
	}
	for _, game := range n.book {
		for side, name := range game.players {
			if opponent := game.players[1-side]; opponent == n.withdrawn {
				quotient[name] += 32 + 6*points[name]
			} else {
				quotient[name] += float64(game.discs[side]) + 6*points[opponent]
			}
		}
	}
	names := slices.Clone(clubMembers)
	slices.SortStableFunc(names, func(a, b string) int {
		return cmp.Or(cmp.Compare(points[b], points[a]), cmp.Compare(quotient[b], quotient[a]), cmp.Compare(discs[b], discs[a]))
	})
	for _, name := range names {
		lines = append(lines, fmt.Sprint(name, " ", points[name], quotient[name], discs[name]))
	}
	return lines
}

// clubMembers are in the order that they arrive.
var clubMembers = []string{"Aki", "Ben", "Chie", "Dev", "Emi", "Finn", "Goro", "Hana", "Late"}

func TestAClubHoldsAnUntidyFourRoundSwiss(t *testing.T) {
	t.Parallel()
	n := &clubNight{t: t, site: StartSite(t), phones: map[string]*Tab{}, byes: map[string]int{}}
	n.desk = NewTab(t, Device{})
	n.desk.ExpectErrors(SocketFailure + `|Failed to load resource: net::|status of 409`)
	openEvent(n.desk, n.site, "Club night", 4)
	n.link, n.code = n.desk.Text("#join-link"), n.desk.Text("#code")
	for i, name := range clubMembers[:8] {
		n.arrive(name, i == 0)
	}

	first := n.startRound(1)
	n.play(first[0], "e6f4e3f6g5d6e7f5c5", [2]int{64, 0})
	n.phones[first[1].players[0]].Click("#draw")
	n.phones[first[1].players[1]].Click("#yes")
	first[1].discs = [2]int{32, 32}
	n.resign(first[2], 0)
	n.desk.Click("#result-1-4")
	n.desk.Click("#second-absent")
	first[3].discs = [2]int{64, 0}
	n.arrive("Late", false)

	second := n.startRound(2)
	n.play(second[0], "f5", [2]int{34, 30})
	n.resign(second[1], 1) // Until the organiser next acts, only its room has this result.
	n.site.Kill()
	n.desk.WaitText("#link", "Reconnecting")
	for _, phone := range n.phones {
		phone.WaitShown("body[data-link=lost]")
	}
	n.site.Restart()
	for _, phone := range n.phones {
		phone.WaitLive()
	}
	n.resign(second[2], 0)
	n.play(second[3], "f5f6e6f4", [2]int{31, 33})
	n.desk.Click("#bell-discs")
	n.desk.Click("#yes")

	for i, game := range n.startRound(3) {
		n.resign(game, i%2)
	}
	n.withdrawn = first[0].players[1]
	leaver := n.phones[n.withdrawn]
	leaver.Go(n.link)
	leaver.Click("#withdraw")
	leaver.Click("#yes")
	leaver.WaitShown("#me[data-status=withdrawn]")

	last := n.startRound(4)
	for _, game := range last {
		n.resign(game, 1)
	}
	n.desk.Click(".rounds a")
	n.desk.Click("#result-1-3")
	n.desk.Fill("#discs input", "41\r")
	first[2].discs = [2]int{41, 23}

	player := n.phones[last[0].players[0]]
	player.Click("#to-event")
	for _, tab := range []*Tab{n.desk, player} {
		tab.WaitText("#corrections", "0–64 resigned → 41–23")
		tab.WaitText("#progress", "Final standings")
		got := tab.Eval[[]string](`[...document.querySelectorAll("#standings tbody tr")].map(row => [
			row.querySelector("bdi").textContent,
			...[...row.cells].slice(2).map(cell => Number(cell.textContent.replace("½", ".5"))),
		].join(" "))`)
		if want := n.standings(); !slices.Equal(got, want) || len(n.byes) != 2 || len(n.book) != 16 {
			t.Errorf("after %d games and the byes %v, the standings are\n%q, not\n%q", len(n.book), n.byes, got, want)
		}
	}
}

package web_test

import (
	"encoding/csv"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/web/webtest"
)

func TestTheEventFormLeadsToTheDeskOrComesBackWithItsReason(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, fullyEquipped)
	host, guest := site.NewGuest(t), site.NewGuest(t)
	host.Post("/events", "name", "Night", "game", "reversi", "rounds", "many").Want(http.StatusBadRequest, "1 to 30 rounds", `value="Night"`)
	desk := host.Post("/events", "name", "<i>Night</i>", "game", "reversi", "system", "double", "clock", "3+2", "opening", "reversi opening 8", "chat", "off").
		Want(http.StatusOK, "Double round robin · 3+2 · ", `id="start"`).Lacks("<i>Night")
	link := strings.TrimSuffix(desk.Path, "/desk")
	host.Get("/events").Want(http.StatusOK, link)
	host.Get("/").Want(http.StatusOK, link)
	guest.Get("/events").Lacks(link)

	site.Restart()
	if found := guest.Post("/join", "code", strings.ToLower(desk.Find(`id="code">(\w+)`)[0])); found.Path != link {
		t.Errorf("the code led to %s", found.Path)
	}
}

func TestEveryEventPageShowsNamesAsTextAndTheDeskIsTheOrganisers(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	for _, game := range []string{"reversi", "tictactoe"} {
		n := clienttest.Organise(t, site.URL, clubNight(game), 1)
		entrant := n.Enter("<b>Bold</b>")
		link := "/e/" + n.ID
		site.NewGuest(t).Get(link+"/pairings").Want(http.StatusOK, "<b>Bold</b>")
		n.StartRound()
		for _, token := range []string{"", entrant.Token, n.Organiser.Token} {
			visitor := site.NewGuest(t)
			if token != "" {
				visitor.Header.Set("Authorization", "Bearer "+token)
			}
			for _, path := range []string{"", "/screen", "/pairings", "/crosstable", "/players/" + entrant.ID} {
				visitor.Get(link+path).Want(http.StatusOK, "<b>Bold</b>", "noindex").Lacks("<b>Bold")
			}
			for path, status := range map[string]int{
				"/desk": 200, "/desk/entries/" + entrant.ID: 200, "/desk/rounds/1/boards/1": 200, "/desk/entries/none": 404, "/desk/rounds/2/boards/1": 404,
			} {
				if token != n.Organiser.Token {
					status = http.StatusForbidden
				}
				visitor.Get(link + path).Want(status).Lacks("<b>Bold")
			}
			visitor.Get(link + "/players/none").Want(http.StatusNotFound)
		}
	}
}

func TestStandingsOpenInExcelWithNoNameReadAsAFormula(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	n := clienttest.Organise(t, site.URL, clubNight("reversi"), 0)
	want := map[string]string{"山田 太郎": "山田 太郎", `=1+1`: `'=1+1`, "＠SUM(A1)": "'＠SUM(A1)", `-2, "x"`: `'-2, "x"`, "a;+b": "a;'+b"}
	for name := range want {
		n.Enter(name)
	}
	n.StartRound()
	n.Do("POST", "/bell", fields{"score": "draws"})
	file := site.NewGuest(t).Get("/e/" + n.ID + "/standings.csv").Want(http.StatusOK)
	text, marked := strings.CutPrefix(file.Body, "\ufeff")
	rows, err := csv.NewReader(strings.NewReader(text)).ReadAll()
	if err != nil || !marked || strings.Count(text, "\r\n") != 6 {
		t.Fatalf("%q: %v", file.Body, err)
	}
	for i, line := range n.Look().Standings {
		expected := []string{"2", want[line.Name], "0.5", "35", "32"}
		if i == 0 {
			expected = []string{"1", want[line.Name], "1", "38", "32"}
		}
		if row := rows[i+1]; !slices.Equal(row[:5], expected) || strings.ContainsAny(row[6][:1], "=-") {
			t.Errorf("got %q, want it to start with %q", row, expected)
		}
	}
}

func TestAnEventsGamesDownloadInEachFormatUnderItsNames(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, fullyEquipped)
	n := clienttest.Organise(t, site.URL, clubNight("reversi"), 4)
	table := n.Table(n.StartRound(), 1)
	table.Play("f5d6c3")
	n.Do("PATCH", "/entries/"+table.Players[0].ID, fields{"name": "あき"})
	n.Do("POST", "/bell", fields{"score": "discs"})
	records, guest := site.Hub.Games[0].Records, site.NewGuest(t)
	for _, format := range records.Formats() {
		games := 0
		for record, err := range records.Read(strings.NewReader(guest.Get("/e/" + n.ID + "/games/" + format.Name).Want(http.StatusOK).Body)) {
			if games++; err != nil || record.History.Transcript() != "f5d6c3" {
				t.Fatalf("%s has %+v: %v", format.Name, record, err)
			}
			if format.Name != "transcript" && (record.Names[0] != "あき" || record.Event != "Club night" || *record.Ending.Score != [2]int{34, 30}) {
				t.Errorf("%s has %+v", format.Name, record)
			}
		}
		if games != 1 {
			t.Errorf("%s has %d games", format.Name, games)
		}
	}
	guest.Get("/e/" + n.ID + "/games/doc").Want(http.StatusNotFound)
}

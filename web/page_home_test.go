package web_test

import (
	"net/http"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/banmen/banmen/engine/ai"
	"github.com/banmen/banmen/engine/ai/opening"
	"github.com/banmen/banmen/engine/record"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

// fullyEquipped gives the games their computer players, openings and record formats.
func fullyEquipped(site *webtest.Site) {
	opening.Offer(ai.Seat(new(ai.Reversi), record.Attach(site.Hub.Games[0])))
	ai.Seat(new(ai.TicTacToe), site.Hub.Games[1])
}

func TestTheHomeFormMakesTheRoomThatWasChosen(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, fullyEquipped)
	guest, onlooker := site.NewGuest(t), clienttest.Anonymous(t, site.URL)
	for form, holds := range map[string]func(protocol.Snapshot) bool{
		"game reversi side 1": func(s protocol.Snapshot) bool {
			return s.Players[0] == nil && s.Players[1] != nil && s.Settings == room.Settings{}
		},
		"game tictactoe with computer side 0 level-reversi 8 level-tictactoe 3": func(s protocol.Snapshot) bool { return s.Players[1].Computer == 3 },
		"game reversi with device moves f5d6":                                   func(s protocol.Snapshot) bool { return s.Players[0].ID == s.Players[1].ID && s.Moves == "f5d6" },
		"game reversi clock 3+2 minutes 9":                                      func(s protocol.Snapshot) bool { return *s.TimeControl == room.TimeControl{Initial: 180, Increment: 2} },
		"game reversi clock custom minutes 0.5 increment １０":                    func(s protocol.Snapshot) bool { return *s.TimeControl == room.TimeControl{Initial: 30, Increment: 10} },
		"game reversi public on no-takebacks on":                                func(s protocol.Snapshot) bool { return s.Public && s.NoTakebacks },
	} {
		page := guest.Post("/rooms", strings.Fields(form)...).Want(http.StatusOK)
		if snapshot := onlooker.Look(path.Base(page.Path)); !holds(snapshot) {
			t.Errorf("%s made %+v", form, snapshot)
		}
	}
}

func TestARefusedHomeFormComesBackWithItsReasonAndChoices(t *testing.T) {
	t.Parallel()
	guest := webtest.Start(t, fullyEquipped).NewGuest(t)
	for _, minutes := range []string{"", "0", "-3", "NaN", "1e99", "ten"} {
		guest.Post("/rooms", "game", "tictactoe", "clock", "custom", "minutes", minutes, "public", "on").
			Want(http.StatusBadRequest, "A clock starts with", `value="tictactoe" checked`, `name="public" checked`)
	}
	guest.Post("/rooms", "game", "chess").Want(http.StatusBadRequest, "no game called")
	guest.Post("/rooms", "game", "reversi", "side", "x").Want(http.StatusBadRequest, "0 or 1")
	guest.Post("/rooms", "game", "reversi", "with", "computer").Want(http.StatusBadRequest, "levels 1 to 8")
	guest.Post("/rooms", "game", "reversi", "with", "anyone").Want(http.StatusBadRequest, "needs JavaScript")
	guest.Post("/name", "name", " ").Want(http.StatusBadRequest, "A name has")
	guest.Post("/join", "code", "BBBBBB").Want(http.StatusNotFound, "No room has that code", `value="BBBBBB"`)
	guest.Get("/").Lacks(`href="/r/`)
}

func TestGamesWaitingOnYouComeFirstAtHome(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	guest, rival := site.NewGuest(t), clienttest.Register(t, site.URL, "<b>Rival</b>")
	var rooms []string
	for _, side := range []string{"0", "1"} {
		rooms = append(rooms, guest.Post("/rooms", "game", "reversi", "side", side).Path)
		socket := rival.Join(path.Base(rooms[len(rooms)-1]))
		socket.Do(client.Act(room.Sit))
		socket.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Playing })
	}
	home := guest.Get("/").Want(http.StatusOK, "Your turn", "Their turn", "<b>Rival</b>").Lacks("<b>Rival")
	if listed := home.Find(`href="(/r/\w+)"`); !slices.Equal(listed, rooms) {
		t.Errorf("listed %v, want %v", listed, rooms)
	}
	site.NewGuest(t).Get("/").Lacks(rooms...)
}

func TestANameAndARoomCodeCanBeTypedAtHome(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	guest := site.NewGuest(t)
	guest.Post("/name", "name", "あき").Want(http.StatusOK, `value="あき"`)

	id := clienttest.Register(t, site.URL, "Host").Open(reversi).ID
	code, err := site.Web.Hub.RoomCode(id)
	if err != nil {
		t.Fatal(err)
	}
	if page := guest.Post("/join", "code", " "+strings.ToLower(code.Code)); page.Path != "/r/"+id {
		t.Errorf("the code led to %s", page.Path)
	}
}

package clustertest

import (
	"net/http"
	"path"
	"reflect"
	"testing"

	"github.com/banmen/banmen/cmd/internal/launch"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/webtest"
)

// installation is what people hold of a site that has been in use, and expect to work wherever its data goes.
type installation struct {
	site         *webtest.Site
	guest        *webtest.Guest
	rated, timed *clienttest.Table
	replay       string
	profile      protocol.Profile
	line         *protocol.Chat
	clock        [2]room.Millis
	night        *clienttest.Night
	round        protocol.Round
}

func use(t *testing.T, server *launch.Server) *installation {
	t.Helper()
	in := &installation{site: &webtest.Site{URL: server.URL()}}
	in.guest = in.site.NewGuest(t)
	in.guest.Get("/")
	in.guest.Post("/name", "name", "盤面の客").Want(http.StatusOK, "盤面の客")

	in.rated = clienttest.Claimed(t, server.URL(), "Aki").Invite(clienttest.Claimed(t, server.URL(), "Ren"), protocol.NewRoom{Game: "tictactoe", Rated: true})
	in.replay = in.rated.Play(quickTicTacToe).Replay
	in.profile = in.rated.Players[0].Profile()

	in.night = clienttest.Organise(t, server.URL(), protocol.NewEvent{Name: "Night", NewRoom: ticTacToe, System: "round-robin"}, 4)
	in.round = in.night.StartRound()
	in.night.Table(in.round, 1).Play(quickTicTacToe)
	in.night.Table(in.round, 2).Play(quickTicTacToe[:4])

	in.timed = clienttest.Seat(t, server.URL(), protocol.NewRoom{Game: "reversi", Clock: &room.TimeControl{Initial: 600}})
	in.timed.Sockets[0].Do(client.Say("よろしく"))
	in.line = in.timed.Sockets[1].Next[*protocol.Chat]()
	in.clock = *in.timed.Play("f5d6c3").Clock
	return in
}

func (in *installation) expectWorking(t *testing.T, nodes []*launch.Server) {
	t.Helper()
	in.site.URL = nodes[0].URL() // Cookies pay no heed to the port.
	in.guest.Get("/").Want(http.StatusOK, "盤面の客")
	in.guest.Get("/g/"+in.replay).Want(http.StatusOK, "Aki", "Ren")
	in.guest.Get("/w/"+path.Base(in.timed.WatchURL)).Want(http.StatusOK, "First", "Second")
	in.expectTimedGame(t, nodes)
	in.expectRatedRematch(t, nodes)
	in.expectEvent(t, nodes)
}

func (in *installation) expectTimedGame(t *testing.T, nodes []*launch.Server) {
	moveTo(in.timed, nodes[0], nodes[1])
	listener := in.timed.Sockets[1]
	if now := listener.Snapshot; now.Moves != "f5d6c3" || now.Status != room.Playing || now.Clock[0] != in.clock[0] || now.Clock[1] > in.clock[1] {
		t.Errorf("the timed game is %s at %q with %v, after %v", now.Status, now.Moves, now.Clock, in.clock)
	}
	in.timed.Play("d3c4")
	in.timed.Sockets[0].Do(client.Say("still here"))
	for len(listener.Chat) < 2 {
		listener.Next[*protocol.Chat]()
	}
	if *listener.Chat[0] != *in.line || listener.Chat[1].ID <= in.line.ID {
		t.Errorf("after %+v, the chat is %+v and %+v", in.line, listener.Chat[0], listener.Chat[1])
	}
}

func (in *installation) expectRatedRematch(t *testing.T, nodes []*launch.Server) {
	var signedIn protocol.Credentials
	login := protocol.Login{Name: "Aki", Password: clienttest.Password}
	must(t, clienttest.Anonymous(t, nodes[1].URL()).Do(t.Context(), http.MethodPost, "/api/sign-ins", login, &signedIn))
	in.rated.Players[0].Token = signedIn.Token
	moveTo(in.rated, nodes[0], nodes[1])
	if now := in.rated.Players[0].Profile(); !reflect.DeepEqual(now, in.profile) {
		t.Errorf("the profile went from %+v to %+v", in.profile, now)
	}
	for _, socket := range in.rated.Sockets {
		socket.Do(client.About(room.Propose, room.Rematch))
	}
	in.rated.Await(func(s *protocol.Snapshot) bool { return s.Number == 2 })
	if end, rating := in.rated.Play(quickTicTacToe), in.rated.Players[0].Profile().Ratings[0]; end.Series != [2]float64{1, 1} || rating.Games != 2 {
		t.Errorf("the rematch left the series at %v, and the rating at %+v", end.Series, rating)
	}
}

func (in *installation) expectEvent(t *testing.T, nodes []*launch.Server) {
	in.night.Organiser = in.night.Organiser.At(nodes[0].URL())
	for id, player := range in.night.Players {
		in.night.Players[id] = player.At(nodes[1].URL())
	}
	in.night.Table(in.round, 2).Play(quickTicTacToe[4:])
	in.night.StartRound()
	if s := in.night.Look().Standings; s[0].Points != 1 || s[1].Points != 1 || s[2].Points != 0 {
		t.Errorf("the standings are %+v", s)
	}
}

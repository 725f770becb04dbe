package web_test

import (
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/web/locale"
	"github.com/banmen/banmen/web/webtest"
)

const anotherPassword = "a different one"

// answers makes a request, and fails the test unless it is refused with a code, or with "" is not refused.
func answers[Reply any](t *testing.T, code string, p *clienttest.Player, route string, body any) (reply Reply) {
	t.Helper()
	method, path, _ := strings.Cut(route, " ")
	var into any = &reply
	if method == http.MethodDelete {
		into = nil
	}
	err := p.Do(t.Context(), method, path, body, into)
	if refusal, refused := errors.AsType[*protocol.Error](err); refused && refusal.Code != code || !refused && (err != nil || code != "") {
		t.Fatalf("%s gave %+v, not %q", route, err, code)
	}
	return reply
}

func holding(t *testing.T, site *webtest.Site, credentials protocol.Credentials) *clienttest.Player {
	p := clienttest.Anonymous(t, site.URL)
	p.ID, p.Token = credentials.ID, credentials.Token
	return p
}

func signIn(t *testing.T, site *webtest.Site, code, name, password string) *clienttest.Player {
	t.Helper()
	login := protocol.Login{Name: name, Password: password}
	return holding(t, site, answers[protocol.Credentials](t, code, clienttest.Anonymous(t, site.URL), "POST /api/sign-ins", login))
}

func TestAClaimedNameKeepsItsGamesOnAnotherDeviceAndNeverExpires(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	guest, idle := clienttest.Register(t, site.URL, "Guest"), clienttest.Register(t, site.URL, "Idle")
	links := guest.Open(protocol.NewRoom{Game: "reversi"})
	guest.Claim("Aki")
	idle.Claim("Idle")
	site.Restart()
	phone := signIn(t, site, "", "ａｋｉ ", clienttest.Password)
	rooms := answers[protocol.Rooms](t, "", phone, "GET /api/me/rooms", nil).Rooms
	if len(rooms) != 1 || rooms[0].Room != links.ID || rooms[0].Snapshot.Players[0].Player != (protocol.Player{ID: guest.ID, Name: "Aki", Claimed: true}) {
		t.Errorf("the phone has %+v", rooms)
	}
	if err := site.Web.Hub.Expire(t.Context(), time.Now().AddDate(10, 0, 0)); err != nil {
		t.Fatal(err)
	}
	signIn(t, site, "", "Idle", clienttest.Password)
	signIn(t, site, "unauthorized", "Aki", anotherPassword)
	signIn(t, site, "unauthorized", "Nobody", clienttest.Password)
}

func TestABadClaimIsRefused(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	owner, other := clienttest.Register(t, site.URL, "x"), clienttest.Register(t, site.URL, "y")
	owner.Claim("カトリ")
	for login, code := range map[protocol.Login]string{
		{Name: "力卜ﾘ", Password: anotherPassword}:        "conflict",
		{Name: "Ren ＃1", Password: anotherPassword}:     "bad_request",
		{Name: "\u2800", Password: anotherPassword}:     "bad_request",
		{Name: "Ren", Password: "short"}:                "bad_request",
		{Name: "Rentaro Taki", Password: "rentarotaki"}: "bad_request",
	} {
		answers[any](t, code, other, "POST /api/me/claim", login)
	}
	answers[any](t, "conflict", owner, "POST /api/me/claim", protocol.Login{Name: "Second", Password: anotherPassword})
	answers[any](t, "not_allowed", owner, "PUT /api/me", protocol.NewPlayer{Name: "Second"})
	if me := answers[protocol.Player](t, "", owner, "PUT /api/me", protocol.NewPlayer{Name: "かとり"}); me.Name != "かとり" || !me.Claimed {
		t.Errorf("respelled as %+v", me)
	}
}

func TestAGuestCannotPassForTheOwnerOfAName(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "reversi"})
	table.Sockets[1].Do(protocol.Request{Type: protocol.TypeChat, Text: "hello"})
	table.Sockets[0].Next[*protocol.Chat]()
	table.Players[0].Claim("second")
	tagged := "Second #" + table.Players[1].ID[:4]
	seen := table.Await(func(s *protocol.Snapshot) bool { return s.Players[0].Claimed })
	if seen.Players[1].Name != tagged || seen.Players[1].Claimed {
		t.Errorf("the guest shows as %+v", seen.Players[1])
	}
	for range 2 {
		if line := table.Players[0].Connect(client.Room(table.ID)).Next[*protocol.Chat](); line.Name != tagged {
			t.Errorf("their chat shows as %+v", line)
		}
		site.Restart()
	}
	later := clienttest.Register(t, site.URL, "Ѕесоnd")
	if me := answers[protocol.Player](t, "", later, "GET /api/me", nil); me.Name != "Ѕесоnd #"+later.ID[:4] {
		t.Errorf("a later guest shows as %+v", me)
	}
}

func TestNobodyEntersAnEventUnderAnothersClaimedName(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	night := clienttest.Organise(t, site.URL, clubNight("reversi"), 0)
	owner, guest := clienttest.Claimed(t, site.URL, "Aki"), clienttest.Register(t, site.URL, "Ren")
	for _, player := range []*clienttest.Player{owner, guest} {
		night.Expect("", player, http.MethodPost, "/entries", protocol.NewEntry{Name: "AKI"})
	}
	for _, seated := range owner.Look(night.StartRound().Pairings[0].Room).Players {
		if want := map[string]string{owner.ID: "AKI", guest.ID: "AKI #" + guest.ID[:4]}[seated.ID]; seated.Name != want {
			t.Errorf("%q is not %q", seated.Name, want)
		}
	}
}

func TestEndingASignInClosesItsSocketsAndNobodyElses(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, protocol.NewRoom{Game: "reversi"})
	laptop := table.Players[0]
	laptop.Claim("Aki")
	phone, tablet := signIn(t, site, "", "Aki", clienttest.Password), signIn(t, site, "", "Aki", clienttest.Password)
	onPhone, onTablet := phone.Join(table.ID), tablet.Join(table.ID)
	var route string
	for _, listed := range answers[protocol.SignIns](t, "", phone, "GET /api/me/sign-ins", nil).SignIns {
		if listed.Current {
			route = "DELETE /api/me/sign-ins/" + listed.ID
		}
	}
	answers[any](t, "not_found", table.Players[1], route, nil)
	answers[any](t, "", laptop, route, nil)
	onPhone.CloseCode()
	answers[any](t, "unauthorized", phone, "GET /api/me", nil)
	onTablet.Sync()

	answers[any](t, "", laptop, "DELETE /api/me/sign-ins/others", nil)
	onTablet.CloseCode()
	table.Sockets[0].Do(client.Act(room.Resign))
	table.Await(func(s *protocol.Snapshot) bool { return s.Status == room.Over })
}

func TestARecoveryCodeWorksOnceAndSignsEveryoneElseOut(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	old, nobody := clienttest.Register(t, site.URL, "Aki"), clienttest.Anonymous(t, site.URL)
	code, socket := old.Claim("Aki"), old.Connect(client.Lobby)
	recovery := protocol.CodeLogin{Name: "Aki", Password: "short", Code: code}
	answers[any](t, "bad_request", nobody, "POST /api/recovery", recovery)
	recovery.Password, recovery.Code = anotherPassword, strings.NewReplacer("-", " ", "0", "O", "1", "I").Replace(strings.ToUpper(code))
	recovered := answers[protocol.Recovered](t, "", nobody, "POST /api/recovery", recovery)
	if recovered.ID != old.ID || recovered.Code == code || len(recovered.Code) != len(code) {
		t.Errorf("recovered %+v", recovered)
	}
	socket.CloseCode()
	answers[any](t, "unauthorized", old, "GET /api/me", nil)
	answers[any](t, "", holding(t, site, recovered.Credentials), "GET /api/me", nil)
	answers[any](t, "unauthorized", nobody, "POST /api/recovery", recovery)
	signIn(t, site, "unauthorized", "Aki", clienttest.Password)
	signIn(t, site, "", "Aki", anotherPassword)
}

func TestOnlyTheHostsLinkSetsAPasswordWithoutTheOldOne(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	h, aki := site.Web.Hub, clienttest.Register(t, site.URL, "Aki")
	aki.Claim("Aki")
	follow := func(secret string, err error) *clienttest.Player {
		token, unused := h.FinishHandover(hub.Visitor{}, secret)
		if err = errors.Join(err, unused); err != nil {
			t.Fatal(err)
		}
		return holding(t, site, protocol.Credentials{Token: token})
	}
	wanted := protocol.NewPassword{Password: anotherPassword}
	own := follow(h.BeginHandover(hub.Visitor{ID: aki.ID}))
	answers[any](t, "unauthorized", own, "PUT /api/me/password", wanted)
	given := follow(h.BeginRecovery(aki.ID))
	answers[any](t, "", given, "PUT /api/me/password", wanted)
	answers[any](t, "unauthorized", given, "PUT /api/me/password", wanted)
	answers[any](t, "unauthorized", own, "GET /api/me", nil)
	answers[any](t, "", given, "PUT /api/me/password", protocol.NewPassword{Current: anotherPassword, Password: clienttest.Password})
}

func TestGuessingIsLimitedWithoutLockingTheOwnerOut(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	code := clienttest.Register(t, site.URL, "Aki").Claim("Aki")
	from := func(address, password string) error {
		_, err := site.Web.Hub.SignIn(t.Context(), hub.Visitor{Address: address}, protocol.Login{Name: "Aki", Password: password})
		return err
	}
	exhaust := func(address string) {
		for range 15 {
			if strings.Contains(locale.English.Explain(from(address, anotherPassword)), "too many attempts") {
				return
			}
		}
		t.Fatalf("%s can guess for ever", address)
	}
	exhaust("one stranger")
	if err := from("home", clienttest.Password); err != nil {
		t.Errorf("one stranger locked the owner out: %v", err)
	}
	exhaust("a second")
	exhaust("a third")
	recovery := protocol.CodeLogin{Name: "Aki", Password: anotherPassword, Code: code}
	if _, err := site.Web.Hub.Recover(t.Context(), hub.Visitor{Address: "one stranger"}, recovery); err != nil {
		t.Errorf("the recovery code gave %v", err)
	}
}

func TestAStrangerGetsNothingFromTheAccountRoutes(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	nobody, guest := clienttest.Anonymous(t, site.URL), clienttest.Register(t, site.URL, "Guest")
	for _, route := range []string{"POST /api/me/claim", "PUT /api/me/password", "GET /api/me/sign-ins", "DELETE /api/me/sign-ins/others"} {
		answers[any](t, "unauthorized", nobody, route, nil)
	}
	answers[any](t, "bad_request", nobody, "POST /api/sign-ins", nil)
	answers[any](t, "bad_request", nobody, "POST /api/recovery", nil)
	answers[any](t, "bad_request", nobody, "GET /api/leaderboard", nil)
	answers[any](t, "not_found", nobody, "GET /api/players/"+guest.ID, nil)
	answers[any](t, "not_allowed", guest, "PUT /api/me/password", protocol.NewPassword{Password: anotherPassword})
}

package web_test

import (
	"path"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/client/clienttest"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
	"github.com/banmen/banmen/web/webtest"
)

func noRateLimits(site *webtest.Site) { site.Hub.NoRateLimits = true }

// say returns once the line has been stored and sent to everyone.
func say(speaker *clienttest.Viewer, text string) {
	speaker.Do(client.Say(text))
	speaker.Sync()
}

func expectChat(t *testing.T, reader *clienttest.Viewer, want ...string) {
	t.Helper()
	reader.Sync()
	var got []string
	for _, line := range reader.Chat {
		got = append(got, line.Name+": "+line.Text)
	}
	if !slices.Equal(got, want) {
		t.Errorf("read %q, want %q", got, want)
	}
}

func TestSpectatorsCannotCoachEvenThroughAReloadOrARestart(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t)
	table := clienttest.Seat(t, site.URL, ticTacToe)
	coach := clienttest.Register(t, site.URL, "Coach")
	stream := coach.Connect(client.Watch(path.Base(table.WatchURL)))
	say(table.Sockets[1], "よろしく")
	say(coach.Join(table.ID), "play b2")

	both := []string{"Second: よろしく", "Coach: play b2"}
	expectChat(t, table.Sockets[0], both[0])
	expectChat(t, stream)
	site.Restart()
	table.Rejoin()
	expectChat(t, table.Sockets[0], both[0])
	expectChat(t, clienttest.Anonymous(t, site.URL).Join(table.ID), both...)

	table.Sockets[0].Do(client.Act(room.Resign))
	table.Await(isOver)
	expectChat(t, table.Players[0].Join(table.ID), both...)
}

func TestAPhraseComesInEachReadersLanguage(t *testing.T) {
	t.Parallel()
	table := clienttest.Seat(t, webtest.Start(t, webtest.Alone).URL, ticTacToe)
	table.Players[1].Language = "ja"
	table.Rejoin()
	table.Sockets[0].Refused(protocol.Request{Type: "chat", Phrase: "made_up"}, "bad_message")
	table.Sockets[0].Do(protocol.Request{Type: "chat", Phrase: "good_luck"})
	expectChat(t, table.Sockets[0], "First: Good luck")
	expectChat(t, table.Sockets[1], "First: よろしくお願いします")
}

func TestChatIsOneBoundedLineFromSomeoneKnown(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, webtest.Alone)
	table := clienttest.Seat(t, site.URL, ticTacToe)
	speaker := table.Sockets[0]
	clienttest.Anonymous(t, site.URL).Join(table.ID).Refused(client.Say("hi"), "not_allowed")
	speaker.Refused(client.Say(" \u200b\n"), "bad_message")
	speaker.Refused(client.Say(strings.Repeat("あ", hub.MaxChat+1)), "bad_message")
	say(speaker, "<b>one</b>\ntwo\x1b[2J\u202e 👨‍👩‍👧")
	expectChat(t, table.Sockets[1], "First: <b>one</b> two[2J 👨‍👩‍👧")
}

func TestATalkativeCrowdDoesNotPushOutThePlayersLines(t *testing.T) {
	t.Parallel()
	site := webtest.Start(t, noRateLimits)
	table := clienttest.Seat(t, site.URL, ticTacToe)
	say(table.Sockets[0], "hello")
	fan, want := clienttest.Register(t, site.URL, "Fan").Join(table.ID), []string{"First: hello"}
	for i := range store.ChatKept + 5 {
		if say(fan, strconv.Itoa(i)); i >= 5 {
			want = append(want, "Fan: "+strconv.Itoa(i))
		}
	}
	expectChat(t, clienttest.Anonymous(t, site.URL).Join(table.ID), want...)
	site.Restart()
	expectChat(t, clienttest.Anonymous(t, site.URL).Join(table.ID), want...)
}

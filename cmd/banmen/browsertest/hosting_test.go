package browsertest

import (
	"os/exec"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/banmen/banmen/hub/protocol"
)

// order runs one of the host's commands, and gives the words of its result.
func (s *Site) order(words ...string) []string {
	s.t.Helper()
	output, err := exec.Command(s.Binary, append([]string{"host", "--data", s.Data}, words...)...).Output()
	if err != nil {
		s.t.Fatal(err)
	}
	return strings.Fields(string(output))
}

func TestAPassphraseASeatGivenBackAndADeletionInMidGame(t *testing.T) {
	t.Parallel()
	p, phone := newPair(t, protocol.NewRoom{Game: "tictactoe"}), NewTab(t, Device{Screen: Phone, Language: "ja", Dark: true})
	lost := p.second.Eval[protocol.Player](`fetch("/api/me").then(reply => reply.json())`)
	p.first.Move("b2")
	p.second.Go("about:blank")
	for _, tab := range []*Tab{p.first, p.second, phone} {
		tab.ExpectErrors("status of 401|" + SocketFailure)
	}

	p.order("passphrase", "open sesame")
	p.first.Fill("[name=passphrase]", "open says me"+kb.Enter)
	p.first.WaitText(".refusal", "not the passphrase")
	p.first.CheckAccessible("gate")
	p.first.Fill("[name=passphrase]", "open sesame"+kb.Enter)
	p.first.WaitLive()

	phone.Go(strings.Replace(p.order("seat", lost.ID)[0], "127.0.0.1", Host, 1))
	phone.Screenshot("gate-phone")
	phone.Fill("[name=passphrase]", "open sesame"+kb.Enter)
	phone.Click("#confirm")
	phone.WaitFor(`location.pathname === "/"`)
	phone.Enter(p.room.URL)
	phone.Move("a1")

	phone.Go(p.URL + "/devices")
	phone.Click("a[href='/data']")
	phone.Click("[name=confirm]")
	phone.CheckAccessible("data-phone")
	phone.Click("#delete")
	phone.WaitShown("#deleted")
	p.first.WaitText("main", "Deleted player")
	p.first.WaitShown("body[data-status=over]")
}

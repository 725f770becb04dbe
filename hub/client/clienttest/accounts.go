package clienttest

import (
	"context"
	"net/http"
	"testing"

	"github.com/banmen/banmen/hub/protocol"
)

// Password is every claimed name's in tests.
const Password = "four corners"

// Claim makes a name the player's, and gives the recovery code.
func (p *Player) Claim(name string) string {
	p.t.Helper()
	var recovery protocol.RecoveryCode
	if err := p.Do(context.Background(), http.MethodPost, "/api/me/claim", protocol.Login{Name: name, Password: Password}, &recovery); err != nil {
		p.t.Fatal(err)
	}
	return recovery.Code
}

// Claimed makes a player with a claimed name.
func Claimed(t testing.TB, server, name string) *Player {
	t.Helper()
	p := Register(t, server, name)
	p.Claim(name)
	return p
}

// Profile is the player's, as anyone sees it.
func (p *Player) Profile() (profile protocol.Profile) {
	p.t.Helper()
	if err := Anonymous(p.t, p.Server).Do(context.Background(), http.MethodGet, "/api/players/"+p.ID, nil, &profile); err != nil {
		p.t.Fatal(err)
	}
	return profile
}

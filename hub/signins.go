package hub

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/mileusna/useragent"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/store"
)

var (
	errNoAccount = problem.New("unauthorized.name", "Nobody has claimed that name here.")
	errNoSignIn  = problem.New("not_found.sign_in", "That sign-in has already ended.")
)

// SignIn gives a new token for a claimed name.
func (h *Hub) SignIn(ctx context.Context, v Visitor, login protocol.Login) (protocol.Credentials, error) {
	account, err := h.attempt(v, "password", login.Name)
	if err == nil {
		err = h.limits.hashes.Take(v.Address)
	}
	if err == nil {
		err = h.limits.guesses.Take(account.Player)
	}
	if err == nil {
		err = checkPassword(ctx, account, login.Password)
	}
	if err != nil {
		return protocol.Credentials{}, err
	}
	credentials := protocol.Credentials{ID: account.Player, Token: NewToken()}
	return credentials, h.found(h.store.SignIn(account, credentials.Token, v.device()), errWrongPassword)
}

// attempt finds an account, and counts a try at one of its secrets against the visitor's network alone.
func (h *Hub) attempt(v Visitor, secret, name string) (store.Account, error) {
	name, err := cleanName(name)
	if err != nil {
		return store.Account{}, err
	}
	account, err := h.store.Account(name)
	if err != nil {
		return account, h.found(err, errNoAccount)
	}
	return account, h.limits.attempts.Take(secret + " " + account.Player + " " + v.Address)
}

// SignIns lists where the visitor is signed in.
func (h *Hub) SignIns(ctx context.Context, v Visitor) (protocol.SignIns, error) {
	if v.ID == "" {
		return protocol.SignIns{}, ErrNoToken
	}
	signIns, err := h.store.SignIns(ctx, v.ID)
	for i := range signIns {
		signIns[i].Current = signIns[i].ID == store.SignInID(v.token)
	}
	return protocol.SignIns{SignIns: append([]protocol.SignIn{}, signIns...)}, h.stored(err)
}

// EndSignIn ends one of the visitor's sign-ins, or protocol.OtherSignIns, and closes their sockets.
func (h *Hub) EndSignIn(v Visitor, id string) (err error) {
	if err := h.admitChange(&v); err != nil {
		return err
	}
	if id == protocol.OtherSignIns {
		err = h.store.EndOtherSignIns(v.ID, v.token)
	} else {
		err = h.store.EndSignIn(v.ID, id)
	}
	h.announce(notice{SignedOut: v.ID})
	return h.found(err, errNoSignIn)
}

// closeSignedOut closes those of a player's sockets whose tokens no longer work.
func (h *Hub) closeSignedOut(player string) (err error) {
	for _, token := range h.clients.tokensOf(player) {
		err = cmp.Or(h.closeIfSignedOut(player, token), err)
	}
	return err
}

func (h *Hub) closeIfSignedOut(player, token string) error {
	_, err := h.store.PlayerByToken(token)
	if errors.Is(err, store.ErrNotFound) {
		h.clients.closeWithToken(player, token)
	}
	return h.found(err, nil)
}

// device is enough of the visitor's browser and system for them to tell their sign-ins apart, and no more.
func (v Visitor) device() string {
	agent := useragent.Parse(v.Agent[:min(len(v.Agent), 300)])
	known := slices.DeleteFunc([]string{engine.Excerpt(agent.Name), agent.OS}, func(part string) bool { return part == "" })
	return strings.ToValidUTF8(strings.Join(known, " · "), "")
}

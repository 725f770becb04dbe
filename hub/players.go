package hub

import (
	"errors"
	"fmt"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
	"github.com/banmen/banmen/hub/store"
)

// Why someone is not let in.
var (
	ErrBadToken = problem.New("unauthorized.token", "That token is not known here. Get a new one from POST /api/players.")
	ErrNoToken  = problem.New("unauthorized.missing", "This needs a cookie, or a token from POST /api/players.")
)

// Language words what the hub sends to one person.
type Language interface {
	T(id string, pairs ...any) string
	Explain(err error) string
}

// Visitor is whoever sent a request. With an empty ID, they can only watch.
type Visitor struct {
	protocol.Player
	// Address is the network that they came from, for limits.
	Address  string
	Language Language
	// Agent is their User-Agent header.
	Agent string

	token string
	// newcomer marks a guest who is not stored yet: looking at a page stores nothing.
	newcomer bool
}

// limitKey is who a limit counts against. Anyone can be a new newcomer at will, so those count by address.
func (v Visitor) limitKey() string {
	if v.ID == "" || v.newcomer {
		return v.Address
	}
	return v.ID
}

// Identify gives a visitor the identity behind a token.
func (h *Hub) Identify(v Visitor, token string) (Visitor, error) {
	player, err := h.store.PlayerByToken(token)
	if err != nil {
		return v, h.found(err, ErrBadToken)
	}
	v.Player, v.token = player, token
	return v, h.refuseBanned(v.ID)
}

// IdentifyGuest is Identify for a browser's token, which may be so new that nothing is stored for it.
// Such a guest gets a name made from their id, and is stored when they first do something.
func (h *Hub) IdentifyGuest(v Visitor, token string, nameFor func(id string) string) (Visitor, error) {
	known, err := h.Identify(v, token)
	if !errors.Is(err, ErrBadToken) || !looksLikeToken(token) {
		return known, err
	}
	id := playerID(token)
	switch _, err := h.store.Player(id); {
	case err == nil:
		// Either the token was revoked, or another tab has only just stored it.
		return h.Identify(v, token)
	case !errors.Is(err, store.ErrNotFound):
		return v, h.stored(err)
	}
	v.Player, v.token, v.newcomer = protocol.Player{ID: id, Name: nameFor(id)}, token, true
	return v, nil
}

// enrol makes sure that a visitor who is about to act is a stored player.
func (h *Hub) enrol(v *Visitor) error {
	switch {
	case v.ID == "":
		return ErrNoToken
	case !v.newcomer:
		return nil
	}
	if err := h.limits.newPlayers.Take(v.Address); err != nil {
		return err
	}
	if err := h.store.CreatePlayer(v.Player, v.token, v.device()); err != nil {
		return h.stored(err)
	}
	v.newcomer = false
	return nil
}

// CreatePlayer makes a new player, whoever the visitor is.
func (h *Hub) CreatePlayer(v Visitor, wanted protocol.NewPlayer) (protocol.Credentials, error) {
	name, err := cleanName(wanted.Name)
	if err != nil {
		return protocol.Credentials{}, err
	}
	v.token, v.newcomer = NewToken(), true
	v.Player = protocol.Player{ID: playerID(v.token), Name: name, Bot: wanted.Bot}
	return protocol.Credentials{ID: v.ID, Token: v.token}, h.enrol(&v)
}

// Rename changes a visitor's name everywhere, and gives it as others will see it.
func (h *Hub) Rename(v Visitor, name string) (string, error) {
	name, err := cleanName(name)
	if err != nil {
		return "", err
	}
	if err := h.admitChange(&v); err != nil {
		return "", err
	}
	switch err := h.store.Rename(v.ID, name); {
	case errors.Is(err, store.ErrTaken):
		return "", errNameLasts
	case err != nil:
		return "", h.stored(err)
	}
	h.announce(notice{Renamed: []string{v.ID}})
	player, err := h.Player(v.ID)
	return player.Name, err
}

// showRenamed brings players up to date in the rooms that are in memory, and in the lobby.
func (h *Hub) showRenamed(ids []string) (err error) {
	byID := map[string]protocol.Player{}
	for _, id := range ids {
		if byID[id], err = h.Player(id); err != nil {
			return err
		}
	}
	for _, t := range h.liveTables() {
		t.renamed(byID)
	}
	h.lobby.renamed(byID)
	return nil
}

func (h *Hub) admitChange(v *Visitor) error {
	if err := h.enrol(v); err != nil {
		return err
	}
	return h.limits.accountChanges.Take(v.ID)
}

// Player describes whoever has an id. Someone who is no longer stored has no name.
func (h *Hub) Player(id string) (protocol.Player, error) {
	if level := room.ComputerLevel(id); level > 0 {
		return protocol.Player{ID: id, Name: fmt.Sprintf("Computer (level %d)", level), Computer: level}, nil
	}
	player, err := h.store.Player(id)
	player.ID = id
	return player, h.found(err, nil)
}

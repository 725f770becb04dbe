package hub

import (
	"context"
	"errors"
	"strings"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/lookalike"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/store"
)

var (
	errNameTaken      = problem.New("conflict.name", "Someone has claimed that name, or one that looks like it.")
	errAlreadyClaimed = problem.New("conflict.claimed", "You have already claimed a name.")
	errNameTag        = problem.New("bad_request.name_tag", "A claimed name needs a letter or a sign of its own, and cannot have “#”.")
	errNameLasts      = problem.New("not_allowed.rename", "A claimed name lasts. You can change only how it is written, such as its capitals.")
	errNotClaimed     = problem.New("not_allowed.unclaimed", "Claim a name first, or sign in.")
)

// Claim keeps a name for the visitor alone. They stay the same player, so their games stay theirs.
func (h *Hub) Claim(ctx context.Context, v Visitor, wanted protocol.Login) (protocol.RecoveryCode, error) {
	name, err := h.claimable(v, wanted.Name)
	if err == nil {
		err = h.admitChange(&v)
	}
	if err != nil {
		return protocol.RecoveryCode{}, err
	}
	secrets, code, err := h.newSecrets(ctx, v, name, wanted.Password)
	if err != nil {
		return protocol.RecoveryCode{}, err
	}
	switch err := h.store.Claim(v.ID, name, secrets); {
	case errors.Is(err, store.ErrTaken):
		return protocol.RecoveryCode{}, errNameTaken
	case err != nil:
		return protocol.RecoveryCode{}, h.stored(err)
	}
	// Guests of that name now carry a tag. If this look-up fails, they will once their rooms are next loaded.
	namesakes, err := h.store.Namesakes(context.WithoutCancel(ctx), name)
	_ = h.stored(err)
	h.announce(notice{Renamed: namesakes})
	return code, nil
}

// claimable refuses what it can before any password is hashed.
func (h *Hub) claimable(v Visitor, name string) (string, error) {
	name, err := cleanName(name)
	switch key := lookalike.Key(name); {
	case v.ID == "":
		return "", ErrNoToken
	case v.Claimed:
		return "", errAlreadyClaimed
	case err != nil:
		return "", err
	case key == "" || strings.Contains(key, "#"):
		return "", errNameTag
	}
	if _, err = h.store.Account(name); err == nil {
		return "", errNameTaken
	}
	return name, h.found(err, nil)
}

// distinguish tags a name that a player chose for one occasion, if it looks like someone else's claimed one.
// The store's view called people does the same for their own name.
func (h *Hub) distinguish(player, name string) (string, error) {
	account, err := h.store.Account(name)
	if err == nil && account.Player != player {
		name += " #" + player[:4]
	}
	return name, h.found(err, nil)
}

// requireClaim looks a player up afresh, as they may have claimed a name since their socket opened.
func (h *Hub) requireClaim(id string, refusal error) error {
	player, err := h.Player(id)
	if err == nil && !player.Claimed {
		return refusal
	}
	return err
}

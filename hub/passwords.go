package hub

import (
	"context"
	"strings"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/lookalike"
	"github.com/banmen/banmen/hub/password"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/store"
)

// A recovery code has 100 bits, and is shown in groups.
const (
	recoveryLength = 20
	recoveryGroup  = 4
)

var (
	errWrongPassword  = problem.New("unauthorized.password", "That is not the password.")
	errWrongRecovery  = problem.New("unauthorized.recovery", "That is not the recovery code for this name. Each works once; the host can also give your name back.")
	errPasswordIsName = problem.New("bad_request.password_name", "Choose a password that is not your name.")
)

// ChangePassword sets a password and a new recovery code, and ends every other sign-in.
func (h *Hub) ChangePassword(ctx context.Context, v Visitor, wanted protocol.NewPassword) (protocol.RecoveryCode, error) {
	account, err := h.confirm(ctx, v, wanted.Current)
	if err != nil {
		return protocol.RecoveryCode{}, err
	}
	return h.setPassword(ctx, v, account, wanted.Password)
}

// MayResetPassword reports whether the visitor has just had their name back from the host.
func (h *Hub) MayResetPassword(v Visitor) (bool, error) {
	may, err := h.store.MayReset(v.token)
	return may && v.Claimed, h.stored(err)
}

// Confirm lets a guest pass, and asks the owner of a name for their password: their browser may have been left open.
func (h *Hub) Confirm(ctx context.Context, v Visitor, typed string) (err error) {
	if v.Claimed {
		_, err = h.confirm(ctx, v, typed)
	}
	return err
}

// confirm checks the password of someone who is signed in. No stranger can use up their attempts.
func (h *Hub) confirm(ctx context.Context, v Visitor, typed string) (store.Account, error) {
	switch {
	case v.ID == "":
		return store.Account{}, ErrNoToken
	case !v.Claimed:
		return store.Account{}, errNotClaimed
	}
	account, err := h.store.Account(v.Name)
	if err != nil {
		return account, h.found(err, errNotClaimed)
	}
	if excused, err := h.MayResetPassword(v); excused || err != nil {
		return account, err
	}
	if err := h.limits.attempts.Take("own " + v.ID); err != nil {
		return account, err
	}
	return account, checkPassword(ctx, account, typed)
}

// Recover signs in by a recovery code, which it uses up, and sets a password as ChangePassword does.
func (h *Hub) Recover(ctx context.Context, v Visitor, wanted protocol.CodeLogin) (recovered protocol.Recovered, err error) {
	account, err := h.attempt(v, "recovery", wanted.Name)
	if err != nil {
		return recovered, err
	}
	if account, err = h.store.AccountByRecovery(account.Player, recoveryKey(wanted.Code)); err != nil {
		return recovered, h.found(err, errWrongRecovery)
	}
	v.Name, v.token = wanted.Name, NewToken()
	code, err := h.setPassword(ctx, v, account, wanted.Password)
	return protocol.Recovered{ID: account.Player, Token: v.token, RecoveryCode: code}, err
}

func (h *Hub) setPassword(ctx context.Context, v Visitor, account store.Account, typed string) (protocol.RecoveryCode, error) {
	secrets, code, err := h.newSecrets(ctx, v, v.Name, typed)
	if err != nil {
		return code, err
	}
	if err := h.store.SetSecrets(account, secrets, v.token, v.device()); err != nil {
		return code, h.found(err, errWrongPassword) // Someone else changed it first.
	}
	h.announce(notice{SignedOut: account.Player})
	return code, nil
}

func (h *Hub) newSecrets(ctx context.Context, v Visitor, name, typed string) (secrets store.Secrets, shown protocol.RecoveryCode, err error) {
	if lookalike.Key(typed) == lookalike.Key(name) {
		return secrets, shown, errPasswordIsName
	}
	if err := h.limits.hashes.Take(v.Address); err != nil {
		return secrets, shown, err
	}
	groups := make([]string, recoveryLength/recoveryGroup)
	for i := range groups {
		groups[i] = randomText(recoveryGroup)
	}
	shown.Code = strings.Join(groups, "-")
	secrets.Recovery = recoveryKey(shown.Code)
	secrets.Password, err = password.Hash(ctx, typed)
	return secrets, shown, err
}

// recoveryKey forgives what copying by hand does to a code: case, width, dashes, spaces, O for 0 and l for 1.
func recoveryKey(code string) string {
	return strings.NewReplacer("-", "", "ー", "").Replace(lookalike.Key(code))
}

func checkPassword(ctx context.Context, account store.Account, typed string) error {
	matches, err := password.Matches(ctx, typed, account.Password)
	if err == nil && !matches {
		return errWrongPassword
	}
	return err
}

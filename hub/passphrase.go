package hub

import (
	"bytes"
	"context"
	"crypto/pbkdf2"
	"crypto/rand"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"strings"
	"sync"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/store"
)

// A passphrase is stretched into a pass, which a browser keeps in a cookie. The store has only a hash of the pass, so a
// copy of the database lets nobody in.
const (
	shortestPassphrase = 4
	longestPassphrase  = 200
	passRounds         = 100_000
)

// Why a private server does not let someone in.
var (
	ErrNoPassphrase    = problem.New("passphrase.missing", "This server is private. Give its passphrase with --passphrase, or in the Banmen-Passphrase header.")
	ErrWrongPassphrase = problem.New("passphrase.wrong", "That is not the passphrase.")

	errBadPassphrase = problem.New("bad_request.passphrase", "A passphrase is one line of {{.Least}} to {{.Most}} characters.").
				With("Least", shortestPassphrase).With("Most", longestPassphrase)
)

// gate remembers the right passphrase once it has seen it, since scripts send it with every request.
type gate struct {
	mu     sync.Mutex
	digest [sha256.Size]byte
	pass   string
}

type passKey struct{}

// tidyPassphrase forgives the full-width letters of a Japanese keyboard, and the space that a phone adds.
func tidyPassphrase(typed string) string { return strings.TrimSpace(norm.NFKC.String(typed)) }

func stretch(passphrase string, salt []byte) string {
	key, _ := pbkdf2.Key(sha256.New, passphrase, salt, passRounds, sha256.Size) // It fails only for an absurd length.
	return hex.EncodeToString(key)
}

func opens(policy *store.Policy, pass string) bool {
	hash := sha256.Sum256([]byte(pass))
	return len(policy.PassHash) == 0 || bytes.Equal(hash[:], policy.PassHash)
}

// Private reports whether the server asks for a passphrase.
func (h *Hub) Private() bool { return len(h.policy.Load().PassHash) > 0 }

// Admit lets in a request that has a good pass, and gives the context to serve it in.
func (h *Hub) Admit(ctx context.Context, pass string) (context.Context, error) {
	if !opens(h.policy.Load(), pass) {
		return ctx, ErrNoPassphrase
	}
	return context.WithValue(ctx, passKey{}, pass), nil
}

func (h *Hub) stillAdmits(ctx context.Context) bool {
	pass, _ := ctx.Value(passKey{}).(string)
	return !h.Private() || opens(h.policy.Load(), pass)
}

// PassFor gives the pass in return for the passphrase.
func (h *Hub) PassFor(v Visitor, typed string) (string, error) {
	// One guess at a time, so that many at once cannot slip past the limit.
	h.policy.gate.mu.Lock()
	defer h.policy.gate.mu.Unlock()
	// Past the limit even the right one is refused, or guessing could go on.
	if err := h.limits.wrongPassphrases.Check(v.Address); err != nil {
		return "", err
	}
	pass, right := h.policy.gate.try(h.policy.Load(), tidyPassphrase(typed))
	if !right {
		_ = h.limits.wrongPassphrases.Take(v.Address) // A refusal is for the next guess.
		return "", ErrWrongPassphrase
	}
	return pass, nil
}

// try needs mu.
func (g *gate) try(policy *store.Policy, passphrase string) (pass string, right bool) {
	if len(policy.PassHash) == 0 {
		return "", true
	}
	digest := sha256.Sum256([]byte(passphrase))
	if opens(policy, g.pass) {
		return g.pass, subtle.ConstantTimeCompare(digest[:], g.digest[:]) == 1
	}
	if pass = stretch(passphrase, policy.PassSalt); !opens(policy, pass) {
		return "", false
	}
	g.digest, g.pass = digest, pass
	return pass, true
}

// SetPassphrase makes the server private. A new passphrase turns everyone out until they give it.
func (h *Hub) SetPassphrase(typed string) error {
	passphrase := tidyPassphrase(typed)
	if utf8.RuneCountInString(passphrase) < shortestPassphrase || !fits(passphrase, longestPassphrase) || strings.ContainsFunc(passphrase, controls) {
		return errBadPassphrase
	}
	h.policy.gate.mu.Lock()
	defer h.policy.gate.mu.Unlock()
	if _, same := h.policy.gate.try(h.policy.Load(), passphrase); same && h.Private() {
		return nil
	}
	salt := []byte(rand.Text())
	hash := sha256.Sum256([]byte(stretch(passphrase, salt)))
	return h.changePolicy(func() error { return h.store.SetPass(salt, hash[:]) })
}

// RemovePassphrase opens the server to everyone.
func (h *Hub) RemovePassphrase() error {
	return h.changePolicy(func() error { return h.store.SetPass(nil, nil) })
}

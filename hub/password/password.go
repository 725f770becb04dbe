// Package password hashes passwords with argon2id, one at a time, so that a burst of sign-ins costs neither the
// server's memory nor the core that moves need.
package password

import (
	"context"
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"sync/atomic"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/sync/semaphore"
	"golang.org/x/text/unicode/norm"

	"github.com/banmen/banmen/engine/problem"
)

// The length of a password, in characters.
const (
	Shortest = 8
	Longest  = 200
)

// mostWaiting lets a few classrooms sign in at once.
const mostWaiting = 300

var (
	errLength = problem.New("bad_request.password_length", "A password has {{.Least}} to {{.Most}} characters.").With("Least", Shortest).With("Most", Longest)
	errBusy   = problem.New("rate_limited.passwords", "Many people are signing in just now. Try again in {{.Seconds}} s.").With("Seconds", 10)
)

// recipe is how a hash is made. It is stored with the hash, so that it can change.
type recipe struct {
	kibibytes, passes uint32
	salt              []byte
}

const header = "$argon2id$v=19$m=%d,t=%d,p=1$"

var (
	encoding = base64.RawStdEncoding
	turn     = semaphore.NewWeighted(1)
	waiting  atomic.Int32
)

// Validate refuses a password that is too short or too long.
func Validate(password string) error {
	if length := utf8.RuneCountInString(password); length < Shortest || length > Longest {
		return errLength
	}
	return nil
}

// Hash gives what to store for a new password, in the usual PHC form. The costs are those that OWASP recommends.
func Hash(ctx context.Context, password string) (string, error) {
	if err := Validate(password); err != nil {
		return "", err
	}
	fresh := recipe{kibibytes: 19 << 10, passes: 2, salt: make([]byte, 16)}
	rand.Read(fresh.salt)
	return fresh.hash(ctx, password)
}

// Matches reports whether a password is the one behind a Hash.
func Matches(ctx context.Context, password, stored string) (bool, error) {
	var used recipe
	var rest string
	_, err := fmt.Sscanf(stored, header+"%s", &used.kibibytes, &used.passes, &rest)
	if salt, _, _ := strings.Cut(rest, "$"); err == nil {
		used.salt, err = encoding.DecodeString(salt)
	}
	if err != nil {
		return false, fmt.Errorf("reading a stored password: %w", err)
	}
	again, err := used.hash(ctx, password)
	return subtle.ConstantTimeCompare([]byte(again), []byte(stored)) == 1, err
}

func (r recipe) hash(ctx context.Context, password string) (string, error) {
	defer waiting.Add(-1)
	if waiting.Add(1) > mostWaiting {
		return "", errBusy
	}
	if err := turn.Acquire(ctx, 1); err != nil {
		return "", err
	}
	defer turn.Release(1)
	// A Japanese keyboard may type the same password at full width.
	key := argon2.IDKey([]byte(norm.NFKC.String(password)), r.salt, r.passes, r.kibibytes, 1, 32)
	return fmt.Sprintf(header, r.kibibytes, r.passes) + encoding.EncodeToString(r.salt) + "$" + encoding.EncodeToString(key), nil
}

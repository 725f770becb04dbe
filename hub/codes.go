package hub

import (
	"crypto/rand"
	"errors"
	"math/big"
	"strings"
	"time"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/store"
)

// A code is read aloud and copied by eye, so it has no 0, O, 1, I or L, and no vowel to spell a word with.
const (
	codeAlphabet = "23456789BCDFGHJKMNPQRSTVWXYZ"
	codeLength   = 6
	codeLife     = time.Hour
	// A code with less time than this left is not worth giving out again.
	codeLeastLeft = 15 * time.Minute
)

// ErrNoCode answers a code that is wrong or has expired.
var ErrNoCode = problem.New("not_found.code", "No room has that code. Check it, or ask for a new one: codes last an hour.")

// RoomCode gives a short code for an invite.
func (h *Hub) RoomCode(invite string) (protocol.RoomCode, error) {
	if _, err := h.store.WatchID(invite); err != nil {
		return protocol.RoomCode{}, h.found(err, ErrNoRoom)
	}
	return h.codeFor(invite, codeLife, codeLeastLeft)
}

// codeFor gives the code of an invite or an event, which is a new one unless the last has enough time left.
func (h *Hub) codeFor(invite string, life, leastLeft time.Duration) (protocol.RoomCode, error) {
	code, err := h.store.CodeFor(invite, time.Now().Add(leastLeft))
	for errors.Is(err, store.ErrNotFound) {
		code = store.Code{Code: newCode(), Expires: time.Now().Add(life)}
		if saved, failure := h.store.SaveCode(invite, code); saved || failure != nil {
			err = failure
		}
	}
	return protocol.RoomCode{Code: code.Code, ExpiresIn: int(time.Until(code.Expires).Seconds())}, h.stored(err)
}

// InviteFor finds the invite behind a code as a person typed it, or else the id of the event.
func (h *Hub) InviteFor(v Visitor, typed string) (id string, isEvent bool, err error) {
	// Past the limit even a right code is refused, or guessing could go on.
	if err := h.limits.wrongCodes.Check(v.Address); err != nil {
		return "", false, err
	}
	id, err = h.store.InviteFor(tidyCode(typed))
	if isEvent = errors.Is(err, store.ErrNotFound); isEvent {
		id, err = h.store.EventFor(tidyCode(typed))
	}
	if errors.Is(err, store.ErrNotFound) {
		_ = h.limits.wrongCodes.Take(v.Address) // A refusal is for the next guess.
	}
	return id, isEvent, h.found(err, ErrNoCode)
}

func newCode() string {
	code := make([]byte, codeLength)
	for i := range code {
		pick, _ := rand.Int(rand.Reader, big.NewInt(int64(len(codeAlphabet))))
		code[i] = codeAlphabet[pick.Int64()]
	}
	return string(code)
}

// tidyCode folds case and width, and drops spaces and dashes, the Japanese keyboard's included.
func tidyCode(typed string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.In(r, unicode.Dash) || r == 'ー' {
			return -1
		}
		return unicode.ToUpper(r)
	}, norm.NFKC.String(typed))
}

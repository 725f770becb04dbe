package hub

import (
	"time"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/limit"
)

// Limits of size, which nothing lifts.
const (
	// MaxName and MaxChat are in characters.
	MaxName = 40
	MaxChat = 500
	// MaxTranscript is in bytes.
	MaxTranscript = 2000
	// mostSearches bounds the memory that the computer player's tables take.
	mostSearches = 4
)

// limits bounds rates and counts. Its zero value lifts them all.
type limits struct {
	// By address. A whole classroom may share one.
	newPlayers, newRoomsPerAddress, wrongPassphrases, wrongCodes *limit.Limiter
	// By player, or by address for someone unknown.
	newRooms, messages, chatLines, accountChanges, downloads, values, reviews *limit.Limiter
	// Passwords and recovery codes: attempts by account and address together, guesses by account, hashes by address.
	attempts, guesses, hashes *limit.Limiter
	// Making events counts by address, and the rest by player.
	newEvents, eventChanges, eventDownloads *limit.Limiter

	socketsPerPlayer, socketsPerAddress, roomsPerPlayer int
}

var (
	errTooManySockets = problem.New("rate_limited.sockets", "There are too many connections from you. Close a few tabs.")
	errTooManyRooms   = problem.New("rate_limited.open_rooms", "You have {{.Count}} unfinished games. Finish or abort some before you start another.")
)

func defaultLimits() limits {
	tooFast := problem.New("rate_limited.too_fast", "That was too fast. Try again in {{.Seconds}} s.")
	tooManyAttempts := problem.New("rate_limited.attempts", "There have been too many attempts for this name. Try again in {{.Seconds}} s. A recovery code, or a link from a device that is signed in, does not depend on the password.")
	return limits{
		newPlayers: limit.New(limit.Rule{Burst: 600, Every: 2 * time.Second,
			Refusal: problem.New("rate_limited.players", "Too many new players have come from your network. Try again in {{.Seconds}} s.")}),
		wrongCodes: limit.New(limit.Rule{Burst: 250, Every: 5 * time.Second,
			Refusal: problem.New("rate_limited.codes", "Too many wrong codes have come from your network. Try again in {{.Seconds}} s, or use the link.")}),
		wrongPassphrases: limit.New(limit.Rule{Burst: 250, Every: 5 * time.Second,
			Refusal: problem.New("rate_limited.passphrases", "Too many wrong passphrases have come from your network. Try again in {{.Seconds}} s.")}),
		newRoomsPerAddress: limit.New(limit.Rule{Burst: 5000, Every: 200 * time.Millisecond,
			Refusal: problem.New("rate_limited.network_rooms", "Too many new rooms have come from your network. Try again in {{.Seconds}} s.")}),
		newRooms: limit.New(limit.Rule{Burst: 100, Every: 2 * time.Second,
			Refusal: problem.New("rate_limited.rooms", "You have made many rooms in a short time. Try again in {{.Seconds}} s.")}),
		messages:       limit.New(limit.Rule{Burst: 1000, Every: 5 * time.Millisecond, Refusal: tooFast}),
		chatLines:      limit.New(limit.Rule{Burst: 20, Every: time.Second, Refusal: tooFast}),
		accountChanges: limit.New(limit.Rule{Burst: 30, Every: 2 * time.Second, Refusal: tooFast}),
		downloads:      limit.New(limit.Rule{Burst: 10, Every: time.Minute, Refusal: tooFast}),
		values:         limit.New(limit.Rule{Burst: 200, Every: 500 * time.Millisecond, Refusal: tooFast}),
		reviews:        limit.New(limit.Rule{Burst: 30, Every: 10 * time.Second, Refusal: tooFast}),

		// One network alone cannot use up an account's guesses.
		attempts: limit.New(limit.Rule{Burst: 10, Every: time.Minute, Refusal: tooManyAttempts}),
		guesses:  limit.New(limit.Rule{Burst: 30, Every: 30 * time.Second, Refusal: tooManyAttempts}),
		hashes:   limit.New(limit.Rule{Burst: 600, Every: 500 * time.Millisecond, Refusal: tooFast}),
		newEvents: limit.New(limit.Rule{Burst: 200, Every: 30 * time.Second,
			Refusal: problem.New("rate_limited.events", "Too many new events have come from your network. Try again in {{.Seconds}} s.")}),
		eventChanges:   limit.New(limit.Rule{Burst: 2000, Every: 200 * time.Millisecond, Refusal: tooFast}),
		eventDownloads: limit.New(limit.Rule{Burst: 30, Every: 5 * time.Second, Refusal: tooFast}),

		socketsPerPlayer:  100,
		socketsPerAddress: 4000,
		roomsPerPlayer:    300,
	}
}

// reached reports whether a count is at its limit. A limit of 0 is none.
func reached(count, most int) bool { return most > 0 && count >= most }

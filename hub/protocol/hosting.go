package protocol

import (
	"time"

	"github.com/banmen/banmen/hub/room"
)

// PassphraseHeader carries the passphrase of a private server, in UTF-8, on requests and sockets.
const PassphraseHeader = "Banmen-Passphrase"

// PersonalGame is a finished game in the reply to GET /api/me/data.
type PersonalGame struct {
	ID      string      `json:"id"`
	Game    string      `json:"game"`
	Players [2]Player   `json:"players"`
	Moves   string      `json:"moves"`
	Result  room.Result `json:"result"`
	Public  bool        `json:"public"`
	Ended   time.Time   `json:"ended_at"`
}

// The rest is spoken between `banmen host` and the server.

// FoundPlayer is a player as the host sees them.
type FoundPlayer struct {
	Player
	Online bool `json:"online"`
	Banned bool `json:"banned"`
}

// Recovery is a single-use way to become a player.
type Recovery struct {
	Player
	// Path is below the site's address.
	Path string `json:"path"`
}

// NewPassphrase makes a server private.
type NewPassphrase struct {
	Passphrase string `json:"passphrase"`
}

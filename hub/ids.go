package hub

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/binary"
	"strings"
	"time"
)

// Ids are in lower case and sort as the bytes behind them do. Each character holds five bits.
var idEncoding = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)

const (
	idLength     = 16
	secretLength = 32
)

func randomText(length int) string {
	random := make([]byte, length)
	rand.Read(random)
	return idEncoding.EncodeToString(random)[:length]
}

func newID() string { return randomText(idLength) }

// newGameID starts with the time, so that the archive grows at its end, and goes on with 64 random bits.
func newGameID() string {
	var id [13]byte
	binary.BigEndian.PutUint64(id[:], uint64(time.Now().Unix())<<24)
	rand.Read(id[5:])
	return idEncoding.EncodeToString(id[:])
}

// NewToken makes a secret that nobody can guess.
func NewToken() string { return randomText(secretLength) }

func looksLikeToken(token string) bool {
	_, err := idEncoding.DecodeString(token)
	return len(token) == secretLength && err == nil && !strings.ContainsAny(token, "\r\n")
}

// playerID derives a player's id from their first token, so that a guest has one before anything is stored.
func playerID(token string) string {
	hash := sha256.Sum256([]byte("player " + token))
	return idEncoding.EncodeToString(hash[:])[:idLength]
}

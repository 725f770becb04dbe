package room

import (
	"bytes"
	"fmt"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/engine"
)

// stored is a State with its game as text.
type stored struct {
	State
	Game  string `json:"game"`
	Moves string `json:"moves"`
}

// Encode gives the state as the JSON that a store keeps in place of the events behind it.
func (s State) Encode() ([]byte, error) {
	return json.Marshal(stored{State: s, Game: s.History.Rules().ID(), Moves: s.History.Transcript()})
}

// Same reports whether two states would be stored alike.
func (s State) Same(other State) bool {
	this, _ := s.Encode() // A state always encodes.
	that, _ := other.Encode()
	return bytes.Equal(this, that)
}

// Decode reverses Encode.
func Decode(data []byte, games engine.Catalog) (State, error) {
	var kept stored
	if err := json.Unmarshal(data, &kept); err != nil {
		return State{}, fmt.Errorf("reading a stored room: %w", err)
	}
	rules, err := games.Find(kept.Game)
	if err != nil {
		return State{}, err
	}
	kept.History, err = rules.Replay(kept.Moves)
	return kept.State, err
}

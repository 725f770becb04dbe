package hub

import (
	"maps"
	"slices"
	"sync"

	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/socket"
)

// byKey groups clients by player: one player may have several sockets.
type byKey map[string][]*client

func (group byKey) add(c *client) { group[c.key] = append(group[c.key], c) }

func (group byKey) remove(c *client) {
	if group[c.key] = slices.DeleteFunc(group[c.key], func(other *client) bool { return other == c }); len(group[c.key]) == 0 {
		delete(group, c.key)
	}
}

func (group byKey) all(yield func(*client) bool) {
	for _, clients := range group {
		for _, c := range clients {
			if !yield(c) {
				return
			}
		}
	}
}

// clients is every socket of a hub.
type clients struct {
	mu         sync.Mutex
	players    byKey
	perAddress map[string]int
}

func (cs *clients) admit(c *client, most limits) error {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if cs.players == nil {
		cs.players, cs.perAddress = byKey{}, map[string]int{}
	}
	if reached(len(cs.players[c.key]), most.socketsPerPlayer) || reached(cs.perAddress[c.Address], most.socketsPerAddress) {
		return errTooManySockets
	}
	cs.players.add(c)
	cs.perAddress[c.Address]++
	return nil
}

func (cs *clients) attach(c *client, upgraded *socket.Socket) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	c.Socket = upgraded
}

func (cs *clients) remove(c *client) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	cs.players.remove(c)
	if cs.perAddress[c.Address]--; cs.perAddress[c.Address] == 0 {
		delete(cs.perAddress, c.Address)
	}
}

func (cs *clients) closeAll(code int, reason string) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	for c := range cs.players.all {
		if c.Socket != nil {
			c.Close(code, reason)
		}
	}
}

func (cs *clients) closeWithToken(player, token string) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	for _, c := range cs.players[player] {
		if c.Socket != nil && c.token == token {
			c.Close(protocol.CloseTryAgain, "signed out")
		}
	}
}

func (cs *clients) of(player string) []*client {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	return slices.Clone(cs.players[player])
}

func (cs *clients) connected(player string) bool {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	return len(cs.players[player]) > 0
}

// keys lists who is connected, those who can only watch among them.
func (cs *clients) keys() []string {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	return slices.Sorted(maps.Keys(cs.players))
}

func (cs *clients) closePlayer(player string, code int, reason string) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	for _, c := range cs.players[player] {
		if c.Socket != nil {
			c.Close(code, reason)
		}
	}
}

func (cs *clients) tokensOf(player string) (tokens []string) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	for _, c := range cs.players[player] {
		if !slices.Contains(tokens, c.token) {
			tokens = append(tokens, c.token)
		}
	}
	return tokens
}

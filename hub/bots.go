package hub

import (
	"slices"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
	"github.com/banmen/banmen/hub/room"
)

var (
	errBotsOnly = problem.New("not_allowed.bots_only", "Only a bot can wait for challenges.")
	errNoHost   = problem.New("not_found.bot", "That bot is not waiting for a challenge at this game.")
)

// host is a bot that waits for challenges at one game.
type host struct {
	*client
	rules *engine.Rules
}

func (l *lobby) host(c *client, game string) error {
	rules, err := l.hub.games.Find(game)
	if err != nil {
		return err
	}
	if !c.Bot {
		return errBotsOnly
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	// The newest socket takes over, as the older one may be dead.
	if i := l.findHost(c.ID, rules); i >= 0 {
		l.hosts[i].client = c
	} else {
		l.hosts = append(l.hosts, host{c, rules})
	}
	l.changed = true
	return nil
}

func (l *lobby) findHost(bot string, rules *engine.Rules) int {
	return slices.IndexFunc(l.hosts, func(h host) bool { return h.ID == bot && h.rules.Name == rules.Name })
}

func (l *lobby) dropHostsOn(c *client) {
	if c.Bot {
		l.hosts = slices.DeleteFunc(l.hosts, func(h host) bool { return h.client == c })
		l.changed = true
	}
}

func (l *lobby) waitingBots() []protocol.Host {
	bots := []protocol.Host{}
	for _, h := range l.hosts[:min(len(l.hosts), mostBotsListed)] {
		bots = append(bots, protocol.Host{Player: h.Player, Game: h.rules.Name})
	}
	return bots
}

// checkHost lets nobody be seated in a room without having asked for challenges.
func (l *lobby) checkHost(bot string, rules *engine.Rules, challenger string) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if bot == challenger || l.findHost(bot, rules) < 0 {
		return errNoHost
	}
	return nil
}

// challenge tells a bot where it has been seated. If it has just left, it finds the room among its own.
func (l *lobby) challenge(bot string, state room.State) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := l.findHost(bot, state.History.Rules()); i >= 0 {
		l.hosts[i].sendTo(state)
	}
}

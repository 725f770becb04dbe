package hub

import (
	"slices"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/protocol"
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
	if i := l.findHost(c.ID, rules.Name); i >= 0 {
		l.hosts[i].client = c
	} else {
		l.hosts = append(l.hosts, host{c, rules})
		l.pinOwn() // A challenge may come through any node at once.
	}
	l.changed = true
	return nil
}

func (l *lobby) findHost(bot, game string) int {
	return slices.IndexFunc(l.hosts, func(h host) bool { return h.ID == bot && h.rules.Name == game })
}

func (l *lobby) dropHostsOn(c *client) {
	if c.Bot {
		l.hosts = slices.DeleteFunc(l.hosts, func(h host) bool { return h.client == c })
		l.changed = true
	}
}

func (l *lobby) waitingBots() []protocol.Host {
	bots := []protocol.Host{}
	for _, h := range l.hosts {
		bots = append(bots, protocol.Host{Player: h.Player, Game: h.rules.Name})
	}
	return bots
}

// checkHost lets nobody be seated in a room without having asked for challenges.
func (l *lobby) checkHost(bot string, rules *engine.Rules, challenger string) error {
	l.readOthers()
	l.mu.Lock()
	defer l.mu.Unlock()
	waits := func(h protocol.Host) bool { return h.Player.ID == bot && h.Game == rules.Name }
	if bot == challenger || l.findHost(bot, rules.Name) < 0 && !slices.ContainsFunc(l.others.Bots, waits) {
		return errNoHost
	}
	return nil
}

// challenge says where a bot has been seated.
type challenge struct{ Bot, Game, Room string }

// pass tells the bot. If it has just left, it finds the room among its own.
func (l *lobby) pass(c *challenge) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if i := l.findHost(c.Bot, c.Game); i >= 0 {
		l.hosts[i].sendTo(c.Room)
	}
}

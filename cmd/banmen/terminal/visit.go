package terminal

import (
	"cmp"
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"net/url"
	"time"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
)

var errUnreachable = problem.New("unavailable.terminal_server", "There is no Banmen server to be reached at {{.Server}}: {{.Why}}")

// Visit is a stay in a live room.
type Visit struct {
	Address
	Games      engine.Catalog
	Identities Identities
	// Name, unless empty, becomes the player's name on this server.
	Name string
	// Passphrase is for a private server.
	Passphrase string
	// Watch leaves a free seat free.
	Watch bool
}

// PlayInRoom sits or watches until the user leaves, or the room is gone.
func (s *Screen) PlayInRoom(ctx context.Context, visit Visit) error {
	c := &client.Client{Server: visit.Server, Passphrase: visit.Passphrase, Language: s.language.Tag}
	if !visit.WatchOnly {
		if err := s.introduce(ctx, c, visit); err != nil {
			if failed, ok := errors.AsType[*url.Error](err); ok {
				return visit.unreachable(failed.Err)
			}
			return err
		}
	}
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	defer s.endPrompt()
	game := liveGame{Screen: s, visit: visit, link: c.Follow(visit.place())}
	return game.run(ctx)
}

func (s *Screen) introduce(ctx context.Context, c *client.Client, visit Visit) error {
	ctx, stop := context.WithTimeout(ctx, 15*time.Second)
	defer stop()
	// A mistyped address should make no player.
	if _, err := c.Room(ctx, visit.ID); err != nil {
		return err
	}
	me, known, err := visit.Identities.resume(ctx, c)
	switch {
	case err != nil:
		return err
	case !known:
		return visit.Identities.register(ctx, c, cmp.Or(visit.Name, s.language.T("player.guest", "Number", 1000+rand.IntN(9000))))
	case visit.Name != "" && visit.Name != me.Name:
		return c.Do(ctx, http.MethodPut, "/api/me", protocol.NewPlayer{Name: visit.Name}, nil)
	}
	return nil
}

func (v Visit) unreachable(why error) error {
	return errUnreachable.With("Server", v.Server).With("Why", why.Error())
}

package terminal

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/banmen/banmen/hub/client"
	"github.com/banmen/banmen/hub/protocol"
)

// Identities is a folder, private to the user, with a file of tokens for each server.
// A token that a server does not know is kept, because the address may lead to its own server again.
type Identities string

func (folder Identities) file(server string) string {
	digest := sha256.Sum256([]byte(server))
	return filepath.Join(string(folder), fmt.Sprintf("%x", digest[:16]))
}

// resume gives the client the newest token that its server knows, if there is one.
func (folder Identities) resume(ctx context.Context, c *client.Client) (me protocol.Player, known bool, err error) {
	tokens, err := os.ReadFile(folder.file(c.Server))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return me, false, err
	}
	for _, c.Token = range slices.Backward(strings.Fields(string(tokens))) {
		me, err = c.Me(ctx)
		if refused, ok := errors.AsType[*protocol.Error](err); !ok || refused.Code != "unauthorized" {
			return me, err == nil, err
		}
	}
	c.Token = ""
	return me, false, nil
}

// register makes a new player and keeps their token, before they can take a seat that would be lost without it.
func (folder Identities) register(ctx context.Context, c *client.Client, name string) error {
	if err := os.MkdirAll(string(folder), 0o700); err != nil {
		return err
	}
	if _, err := c.Register(ctx, protocol.NewPlayer{Name: name}); err != nil {
		return err
	}
	file, err := os.OpenFile(folder.file(c.Server), os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	_, err = fmt.Fprintln(file, c.Token)
	return errors.Join(err, file.Sync(), file.Close())
}

package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"time"

	"github.com/alecthomas/kong"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/client"
)

var (
	errNoServer           = problem.New("host.no_server", "No server is running on the data folder {{.Folder}}. Start it, or name its folder with --data.")
	errPassphraseOrRemove = errors.New("give either a passphrase or --remove")
)

type hostCommand struct {
	dataFlag
	Rooms      hostRooms      `cmd:"" help:"List the rooms that are in use or unfinished."`
	Close      hostClose      `cmd:"" help:"Delete a room, with its chat and any game in progress."`
	Players    hostPlayers    `cmd:"" help:"Find players by name, or list those who are connected or banned."`
	Ban        hostBan        `cmd:"" help:"Keep a player out, and delete their chat."`
	Unban      hostUnban      `cmd:"" help:"Let a player back in."`
	Seat       hostSeat       `cmd:"" help:"Make a link that gives a player who lost their cookie their seats back."`
	Forget     hostForget     `cmd:"" help:"Delete a player's data, as they can themselves."`
	Chat       hostChat       `cmd:"" help:"Turn chat on or off."`
	Passphrase hostPassphrase `cmd:"" help:"Set or remove the passphrase of a private server."`
}

// AfterApply gives the subcommands their way to the server.
func (c *hostCommand) AfterApply(command *kong.Context) error { //nolint:unparam // Kong sets the signature.
	command.Bind(&remote{folder: c.folder()})
	return nil
}

// remote is the server that is running on a data folder.
type remote struct {
	folder string
	hostKey
}

func (r *remote) do(method, path string, body, reply any) (err error) {
	if r.hostKey, err = readHostKey(r.folder); errors.Is(err, os.ErrPermission) {
		return err
	} else if err != nil {
		return errNoServer.With("Folder", r.folder)
	}
	server := client.Client{Server: r.Server, Token: r.Secret, Language: terminal.Language().Tag, HTTP: &http.Client{Timeout: time.Minute}}
	err = server.Do(context.Background(), method, path, body, reply)
	// A server that was killed has left its key behind.
	if failed, ok := errors.AsType[*url.Error](err); ok && !failed.Timeout() {
		return errNoServer.With("Folder", r.folder)
	}
	return err
}

// order does something, and says that it is done.
func (r *remote) order(method, path string, body any, done string) error {
	if err := r.do(method, path, body, nil); err != nil {
		return err
	}
	fmt.Println(terminal.Language().T(done))
	return nil
}

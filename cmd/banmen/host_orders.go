package main

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path"
	"strings"

	"github.com/banmen/banmen/cmd/banmen/terminal"
	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/hub/protocol"
)

type hostClose struct {
	Room string `arg:"" help:"The room's id, invite link or watch link."`
}

func (c *hostClose) Run(server *remote) error {
	link, _, _ := strings.Cut(strings.TrimSpace(c.Room), "?")
	return server.order(http.MethodDelete, "/rooms/"+url.PathEscape(path.Base(strings.TrimSuffix(link, "/embed"))), nil, "host.closed")
}

type playerArgument struct {
	Player string `arg:"" help:"The player's id, from “banmen host players” or “banmen host rooms”."`
}

func (a playerArgument) path() string { return "/players/" + url.PathEscape(a.Player) }

type (
	hostBan    struct{ playerArgument }
	hostUnban  struct{ playerArgument }
	hostSeat   struct{ playerArgument }
	hostForget struct{ playerArgument }
)

func (c *hostBan) Run(server *remote) error {
	return server.order(http.MethodPut, c.path()+"/ban", nil, "host.banned")
}

func (c *hostUnban) Run(server *remote) error {
	return server.order(http.MethodDelete, c.path()+"/ban", nil, "host.unbanned")
}

func (c *hostForget) Run(server *remote) error {
	return server.order(http.MethodDelete, c.path(), nil, "host.forgotten")
}

func (c *hostSeat) Run(server *remote) error {
	var recovery protocol.Recovery
	if err := server.do(http.MethodPost, c.path()+"/handover", nil, &recovery); err != nil {
		return err
	}
	fmt.Fprintln(os.Stderr, terminal.Language().T("host.seat", "Name", recovery.Name, "Hours", hub.RecoveryLife.Hours()))
	fmt.Println(server.Site + recovery.Path)
	return nil
}

type hostChat struct {
	State string `arg:"" enum:"on,off" name:"on-or-off" help:"on or off."`
}

func (c *hostChat) Run(server *remote) error {
	if c.State == "off" {
		return server.order(http.MethodDelete, "/chat", nil, "host.chat_off")
	}
	return server.order(http.MethodPut, "/chat", nil, "host.chat_on")
}

type hostPassphrase struct {
	Words  []string `arg:"" optional:"" name:"passphrase" help:"The new passphrase."`
	Remove bool     `help:"Open the server to everyone."`
}

func (c *hostPassphrase) Validate() error {
	if c.Remove == (len(c.Words) > 0) {
		return errPassphraseOrRemove
	}
	return nil
}

func (c *hostPassphrase) Run(server *remote) error {
	if c.Remove {
		return server.order(http.MethodDelete, "/passphrase", nil, "host.public")
	}
	return server.order(http.MethodPut, "/passphrase", protocol.NewPassphrase{Passphrase: strings.Join(c.Words, " ")}, "host.private")
}

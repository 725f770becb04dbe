// Package client talks to a Banmen server, for bots, scripts and the terminal.
//
// A [Client] makes the HTTP requests. [Client.Dial] opens one socket, and [Client.Follow] one that comes back by
// itself. Messages and bodies are the types of package protocol, and a refusal is a *[protocol.Error].
package client

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"github.com/segmentio/encoding/json"

	"github.com/banmen/banmen/hub/protocol"
)

// Client is one player, or with no Token someone who only watches, at one server.
type Client struct {
	// Server is the site's address, with its path prefix if it has one: "http://localhost:8080".
	Server string
	Token  string
	// Passphrase is for a private server.
	Passphrase string
	// Language, such as "ja", chooses the wording of refusals. The default is English.
	Language string
	// HTTP defaults to http.DefaultClient.
	HTTP *http.Client
}

// Register makes a new player, and from then on acts as them. Keep the token to come back as the same player.
func (c *Client) Register(ctx context.Context, player protocol.NewPlayer) (credentials protocol.Credentials, err error) {
	if err = c.Do(ctx, http.MethodPost, "/api/players", player, &credentials); err == nil {
		c.Token = credentials.Token
	}
	return credentials, err
}

// Me is who the token belongs to.
func (c *Client) Me(ctx context.Context) (player protocol.Player, err error) {
	err = c.Do(ctx, http.MethodGet, "/api/me", nil, &player)
	return player, err
}

// CreateRoom makes a room.
func (c *Client) CreateRoom(ctx context.Context, settings protocol.NewRoom) (links protocol.RoomLinks, err error) {
	err = c.Do(ctx, http.MethodPost, "/api/rooms", settings, &links)
	return links, err
}

// Room is a room as it is now.
func (c *Client) Room(ctx context.Context, id string) (snapshot protocol.Snapshot, err error) {
	err = c.Do(ctx, http.MethodGet, "/api/rooms/"+url.PathEscape(id), nil, &snapshot)
	return snapshot, err
}

// MyRooms lists the player's games in progress, those waiting for their move first.
func (c *Client) MyRooms(ctx context.Context) ([]protocol.Listing, error) {
	var mine protocol.Rooms
	err := c.Do(ctx, http.MethodGet, "/api/me/rooms", nil, &mine)
	return mine.Rooms, err
}

// Do makes any request of the API. Either of body and reply may be nil.
func (c *Client) Do(ctx context.Context, method, path string, body, reply any) error {
	var encoded []byte
	if body != nil {
		var err error
		if encoded, err = json.Marshal(body); err != nil {
			return err
		}
	}
	request, err := http.NewRequestWithContext(ctx, method, c.address(path), bytes.NewReader(encoded))
	if err != nil {
		return err
	}
	request.Header = c.header()
	request.Header.Set("Content-Type", "application/json")
	response, err := cmp.Or(c.HTTP, http.DefaultClient).Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode >= http.StatusBadRequest {
		return refusal(response)
	}
	data, err := io.ReadAll(response.Body)
	if err != nil || reply == nil {
		return err
	}
	return json.Unmarshal(data, reply)
}

func (c *Client) address(path string) string { return strings.TrimRight(c.Server, "/") + path }

func (c *Client) header() http.Header {
	header := http.Header{"Accept-Language": {cmp.Or(c.Language, "en")}}
	if c.Token != "" {
		header.Set("Authorization", "Bearer "+c.Token)
	}
	if c.Passphrase != "" {
		header.Set(protocol.PassphraseHeader, c.Passphrase)
	}
	return header
}

// refusal is Banmen's own, or else says what a proxy or some other server answered.
func refusal(response *http.Response) error {
	var refused protocol.Error
	if json.NewDecoder(io.LimitReader(response.Body, 1<<16)).Decode(&refused) != nil || refused.Code == "" {
		return fmt.Errorf("the server answered %s", response.Status)
	}
	return &refused
}

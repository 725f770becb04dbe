package terminal

import (
	"net/url"
	"regexp"
	"strings"

	"github.com/banmen/banmen/engine/problem"
	"github.com/banmen/banmen/hub/client"
)

var errNotARoom = problem.New("entry.address", "“{{.Address}}” is not a room's address, which looks like http://HOST/r/ID.")

// Address is a room's link, taken apart.
type Address struct {
	// Server includes any path prefix.
	Server string
	ID     string
	// WatchOnly marks a watch link, which leads to neither the seats nor the chat.
	WatchOnly bool
}

var roomPath = regexp.MustCompile(`^(.*)/([rw])/([^/]+)(?:/ws)?/?$`)

// ParseAddress reads an invite or a watch link. One without a scheme is plain HTTP, as on a LAN.
func ParseAddress(link string) (Address, error) {
	full := strings.TrimSpace(link)
	if !strings.Contains(full, "://") {
		full = "http://" + full
	}
	if parsed, err := url.Parse(full); err == nil && parsed.Host != "" {
		scheme := strings.Replace(parsed.Scheme, "ws", "http", 1)
		if parts := roomPath.FindStringSubmatch(parsed.Path); parts != nil && (scheme == "http" || scheme == "https") {
			server := url.URL{Scheme: scheme, Host: strings.ToLower(parsed.Host), Path: parts[1]}
			return Address{Server: server.String(), ID: parts[3], WatchOnly: parts[2] == "w"}, nil
		}
	}
	return Address{}, errNotARoom.With("Address", link)
}

func (a Address) place() client.Place {
	if a.WatchOnly {
		return client.Watch(a.ID)
	}
	return client.Room(a.ID)
}

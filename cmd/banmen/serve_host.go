package main

import (
	"encoding/json"
	"log/slog"
	"os"
	"path/filepath"

	"github.com/banmen/banmen/hub"
	"github.com/banmen/banmen/web"
)

// hostKeyName is a file in the data folder. Whoever can read it is the host.
const hostKeyName = "banmen.host"

// hostKey tells `banmen host` how to reach the running server. Each start makes a new one.
type hostKey struct {
	Server string `json:"server"`
	Secret string `json:"secret"`
	// Site is the address to put in links.
	Site string `json:"site"`
	// Node says that the data is in PostgreSQL, whatever else the folder holds.
	Node bool `json:"node,omitempty"`
}

func readHostKey(folder string) (key hostKey, err error) {
	encoded, err := os.ReadFile(filepath.Join(folder, hostKeyName))
	if err == nil {
		err = json.Unmarshal(encoded, &key)
	}
	return key, err
}

// serveHost takes the host's commands on a port of their own, which no proxy or tunnel leads to.
// Games go on without it, as on a disk too full for the key.
func serveHost(site web.Config, folder string, key hostKey) (stop func()) {
	const failure = "`banmen host` will not work until the next start"
	listener, err := listen("", "127.0.0.1:0")
	if err != nil {
		slog.Warn(failure, "error", err)
		return func() {}
	}
	key.Server, key.Secret = "http://"+listener.Addr().String(), hub.NewToken()
	encoded, _ := json.Marshal(key) // Strings always encode.
	path := filepath.Join(folder, hostKeyName)
	_ = os.Remove(path) // Only a new file is sure to get the mode.
	if err := os.WriteFile(path, encoded, 0o600); err != nil {
		slog.Warn(failure, "error", err)
	}
	serveAside(listener, web.NewForHost(site, key.Secret))
	return func() {
		if current, _ := readHostKey(folder); current == key { // Nodes on one machine may share a folder.
			_ = os.Remove(path) // Left behind, it opens nothing.
		}
		listener.Close()
	}
}

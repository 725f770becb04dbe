package main

import (
	"cmp"
	"fmt"
	"log/slog"
	"net/netip"
	"os"
	"path/filepath"
	"strings"

	"github.com/adrg/xdg"
)

// dataFlag is for every command that works on a data folder.
type dataFlag struct {
	Data string `env:"BANMEN_DATA" type:"path" placeholder:"DIR" help:"Folder for the database. Default: banmen in your data directory."`
}

func (f dataFlag) folder() string { return cmp.Or(f.Data, filepath.Join(xdg.DataHome, "banmen")) }

type serveCommand struct {
	Addr string `env:"BANMEN_ADDR" placeholder:"HOST:PORT" help:"Address to listen on. Default: :8080, or :443 with --domain."`
	dataFlag
	Open           bool      `env:"BANMEN_OPEN" help:"Open the site in a browser once it is ready, as a double-click does."`
	Passphrase     string    `env:"BANMEN_PASSPHRASE" placeholder:"TEXT" help:"Let in only those who give this. It stays until “banmen host passphrase --remove”."`
	Backups        uint8     `env:"BANMEN_BACKUPS" default:"3" placeholder:"COUNT" help:"How many daily copies of the database to keep; 0 makes none. Default: ${default}."`
	PublicURL      string    `env:"BANMEN_PUBLIC_URL" placeholder:"URL" help:"The address that people use, behind a proxy. It may have a path."`
	TrustedProxies []network `env:"BANMEN_TRUSTED_PROXIES" placeholder:"ADDRESS" help:"Addresses or networks of the proxies whose X-Forwarded-For is believed, such as 127.0.0.1 or 10.0.0.0/8."`
	NoRateLimits   bool      `env:"BANMEN_NO_RATE_LIMITS" help:"Lift the limits on rates and counts, for load tests."`

	tlsFlags     `group:"HTTPS"`
	clusterFlags `group:"Cluster"`

	MetricsAddr string     `group:"Monitoring" env:"BANMEN_METRICS_ADDR" placeholder:"HOST:PORT" help:"Serve /metrics and /debug/pprof/ on this address, to anyone who can reach it. Default: off."`
	LogFormat   string     `group:"Monitoring" env:"BANMEN_LOG_FORMAT" enum:"text,json" default:"text" help:"text or json."`
	LogLevel    slog.Level `group:"Monitoring" env:"BANMEN_LOG_LEVEL" default:"info" help:"debug, info, warn or error."`
}

func (c *serveCommand) address() string {
	if c.Domain != "" {
		return cmp.Or(c.Addr, ":443")
	}
	return cmp.Or(c.Addr, ":8080")
}

func (c *serveCommand) logger() *slog.Logger {
	options := &slog.HandlerOptions{Level: c.LogLevel}
	if c.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(os.Stderr, options))
	}
	return slog.New(slog.NewTextHandler(os.Stderr, options))
}

// network is written as a prefix, or as one address.
type network struct{ netip.Prefix }

func (n *network) UnmarshalText(text []byte) (err error) {
	written := strings.TrimSpace(string(text))
	if address, err := netip.ParseAddr(written); err == nil {
		n.Prefix = netip.PrefixFrom(address.Unmap(), address.Unmap().BitLen())
		return nil
	}
	if n.Prefix, err = netip.ParsePrefix(written); err != nil {
		return fmt.Errorf("%q is neither an address such as 127.0.0.1 nor a network such as 10.0.0.0/8", written)
	}
	return nil
}

package store

import (
	"context"
	"database/sql"
	"embed"
	"io/fs"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// Ways to open a database.
var (
	readWrite = url.Values{"_txlock": {"immediate"}, "_pragma": {
		"busy_timeout(5000)", "journal_mode(WAL)", "synchronous(FULL)", "fullfsync(ON)", "checkpoint_fullfsync(ON)",
		// The log grows while a copy is made, and shrinks back after.
		"journal_size_limit(16777216)",
		// What is deleted is overwritten, where that costs no extra write.
		"secure_delete(FAST)",
	}}
	readOnly  = url.Values{"mode": {"ro"}, "_pragma": {"busy_timeout(5000)"}}
	immutable = url.Values{"mode": {"ro"}, "immutable": {"1"}}
)

func connect(path string, connections int, mode url.Values) *database {
	address := url.URL{Scheme: "file", Path: filepath.ToSlash(path), OmitHost: true, RawQuery: mode.Encode()}
	if filepath.IsAbs(path) && !strings.HasPrefix(address.Path, "/") {
		address.Path = "/" + address.Path // A Windows drive.
	}
	db, _ := sql.Open("sqlite", address.String()) // Fails only for an unknown driver.
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return &database{DB: db}
}

// newestVersion is the format that this program writes.
func newestVersion() int64 {
	files, _ := migrations.ReadDir("migrations")
	version, _ := goose.NumericComponent(files[len(files)-1].Name()) // Migrating would refuse a misnamed file.
	return version
}

func migrate(ctx context.Context, db *sql.DB, version int64) error {
	files, _ := fs.Sub(migrations, "migrations")
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err == nil {
		_, err = provider.UpTo(ctx, version)
	}
	return err
}

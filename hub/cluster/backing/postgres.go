package backing

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"syscall"

	"github.com/jackc/pgx/v5"
)

// Crash is the signal at which PostgreSQL stops without writing anything, so that it must recover from its log.
const Crash = syscall.SIGQUIT

// Postgres is a PostgreSQL server of its own.
type Postgres struct {
	*Program
	password string
}

// StartPostgres makes one with its defaults, apart from settings such as "fsync=off".
func StartPostgres(settings ...string) (Postgres, error) {
	initdb, err := find("initdb")
	if err != nil {
		return Postgres{}, err
	}
	p, port, err := newProgram()
	if err != nil {
		return Postgres{}, err
	}
	db := Postgres{p, rand.Text()}
	if err := os.WriteFile(filepath.Join(p.folder, "password"), []byte(db.password), 0o600); err != nil {
		return db, err
	}
	var asUser []string
	if os.Geteuid() == 0 { // PostgreSQL refuses to run as root.
		asUser = []string{"setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"}
		if err := p.run("chown", "-R", "65534:65534", "."); err != nil {
			return db, err
		}
	}
	err = p.run(append(slices.Clone(asUser), initdb, "--pgdata=data", "--username=banmen", "--pwfile=password", "--auth=md5",
		"--encoding=UTF8", "--no-locale", "--no-sync")...)
	if err != nil {
		return db, err
	}
	p.command = slices.Concat(asUser, []string{filepath.Join(filepath.Dir(initdb), "postgres"), "-D", "data", "-h", "127.0.0.1", "-p", port, "-k", ""})
	for _, setting := range settings {
		p.command = append(p.command, "-c", setting)
	}
	p.ready = func() error { return Exec(db.url("postgres"), "SELECT") }
	return db, p.Start()
}

func (p *Program) run(words ...string) error {
	command := exec.Command(words[0], words[1:]...)
	command.Dir = p.folder
	if output, err := command.CombinedOutput(); err != nil {
		return fmt.Errorf("%s: %w\n%s", strings.Join(words, " "), err, output)
	}
	return nil
}

func (db Postgres) url(name string) string {
	return "postgres://banmen:" + db.password + "@" + db.Addr + "/" + name + "?sslmode=disable"
}

// NewDatabase makes an empty one, with any options of CREATE DATABASE, and gives its address.
func (db Postgres) NewDatabase(options ...string) (url string, err error) {
	name := "site_" + strings.ToLower(rand.Text())
	return db.url(name), Exec(db.url("postgres"), "CREATE DATABASE "+name+" "+strings.Join(options, " "))
}

// Exec runs a statement, and reads its one row into any values.
func Exec(url, statement string, into ...any) error {
	ctx := context.Background()
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	if len(into) > 0 {
		return conn.QueryRow(ctx, statement).Scan(into...)
	}
	_, err = conn.Exec(ctx, statement)
	return err
}

// Remove ends the server, and deletes its data.
func (db Postgres) Remove() {
	db.End(Crash)
	os.RemoveAll(db.folder)
}

package store

import (
	"context"
	"crypto/rand"
	"errors"
	"maps"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/banmen/banmen/engine"
	"github.com/banmen/banmen/engine/problem"
)

// A node's connections. Moves and the clock have their own, so that no rush of visitors holds them up.
const (
	commonConnections = 6
	urgentConnections = 3
)

// Why a PostgreSQL database is refused.
var (
	errDatabaseURL = problem.New("start.database_url", "--database takes an address such as postgres://banmen:PASSWORD@HOST/banmen.")
	errEncoding    = problem.New("start.encoding", "The PostgreSQL database has the encoding {{.Encoding}}. Create it with UTF8.")
	errPostgres    = problem.New("start.postgres", "Cannot use PostgreSQL: {{.Why}}")
)

// Shared is a PostgreSQL database, as one node of a cluster sees it.
type Shared struct {
	store *Store
	// Node names this run of this node, and Site the installation.
	Node, Site     string
	common, urgent postgresPool
	appender       *writer
}

// OpenShared connects to a cluster's database, and migrates it if no other node has.
func OpenShared(ctx context.Context, url string, games engine.Catalog) (*Store, error) {
	config, err := parseDatabaseURL(url)
	if err != nil {
		return nil, err
	}
	conn, err := migratePostgres(ctx, config.ConnConfig)
	if err != nil {
		return nil, explainPostgres(err)
	}
	defer conn.Close(ctx)
	s := &Store{games: games, journal: newJournal()}
	shared := &Shared{store: s, Node: rand.Text()}
	// A copy of the database under another name is another site.
	err = conn.QueryRow(ctx, `SELECT md5(site || current_database()) FROM heartbeat`).Scan(&shared.Site)
	if err != nil {
		return nil, explainPostgres(err)
	}
	shared.common, shared.urgent = newPool(ctx, config, commonConnections), newPool(ctx, config, urgentConnections)
	shared.appender = startWriter(shared.commit, &s.activity)
	s.readers, s.backend = shared.common, shared
	return s, nil
}

// Shared is nil unless the store is a cluster's.
func (s *Store) Shared() *Shared {
	shared, _ := s.backend.(*Shared)
	return shared
}

func parseDatabaseURL(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		return nil, errDatabaseURL // The cause may quote the password.
	}
	// With a mistyped scheme, all up to an "=" passes for a setting's name, which the default server would quote back.
	for name := range config.ConnConfig.RuntimeParams {
		if strings.ContainsAny(name, ":/@") {
			return nil, errDatabaseURL
		}
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = patience
	}
	return config, nil
}

func explainPostgres(err error) error {
	if _, worded := errors.AsType[*problem.Problem](err); worded {
		return err
	}
	return errPostgres.With("Why", err.Error())
}

func newPool(ctx context.Context, config *pgxpool.Config, connections int32) postgresPool {
	config = config.Copy()
	config.MaxConns = connections
	maps.Copy(config.ConnConfig.RuntimeParams, map[string]string{
		"application_name": "banmen",
		// This frees the locks of a node that froze.
		"idle_in_transaction_session_timeout": "2s",
		// Every query has its index. A plan that was made while the tables were empty would not use it.
		"enable_seqscan": "off", "enable_mergejoin": "off", "enable_hashjoin": "off", "jit": "off",
	})
	config.AfterConnect = func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, `SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'`)
		return err
	}
	pool, _ := pgxpool.NewWithConfig(context.WithoutCancel(ctx), config) // It fails only without a size.
	return postgresPool{pool}
}

func (s *Shared) write(_ func(*unfolded) bool, job func(database) error) error {
	began := time.Now()
	err := s.store.faults.around(func() error { return s.common.transact(pgx.Serializable, job) })
	s.store.activity.count(0, began, err)
	return err
}

func (s *Shared) close() error {
	s.appender.close()
	s.common.Close()
	s.urgent.Close()
	return nil
}

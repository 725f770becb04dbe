-- Columns that end in _at hold Unix milliseconds. There are no foreign keys: many writes share each transaction,
-- so none may fail on its own account.

-- +goose Up
CREATE TABLE players (
    id         TEXT PRIMARY KEY,
    name       TEXT NOT NULL,
    bot        BOOLEAN NOT NULL,
    created_at INTEGER NOT NULL
) WITHOUT ROWID;

-- Secrets are kept only as SHA-256 hashes.
CREATE TABLE tokens (
    hash   BLOB PRIMARY KEY,
    player TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX tokens_by_player ON tokens (player);

CREATE TABLE handovers (
    player     TEXT PRIMARY KEY,
    hash       BLOB NOT NULL UNIQUE,
    expires_at INTEGER NOT NULL
) WITHOUT ROWID;

-- A room as of its last folded event. The other columns repeat parts of state, for finding rooms.
CREATE TABLE rooms (
    watch_id  TEXT NOT NULL UNIQUE,
    id        TEXT NOT NULL UNIQUE,
    state     TEXT NOT NULL,
    player0   TEXT NOT NULL,
    player1   TEXT NOT NULL,
    ongoing   BOOLEAN NOT NULL,
    public    BOOLEAN NOT NULL,
    restless  BOOLEAN NOT NULL,
    active_at INTEGER NOT NULL
);
CREATE INDEX ongoing_rooms_by_player0 ON rooms (player0) WHERE ongoing;
CREATE INDEX ongoing_rooms_by_player1 ON rooms (player1) WHERE ongoing;
CREATE INDEX public_rooms ON rooms (active_at) WHERE ongoing AND public;
CREATE INDEX restless_rooms ON rooms (active_at) WHERE restless;

-- One row for each commit, with the events of every room in it. It has no index, so a commit touches few pages.
CREATE TABLE journal (
    id         INTEGER PRIMARY KEY,
    written_at INTEGER NOT NULL,
    entries    BLOB NOT NULL
);

-- The rooms' clock, which stands still while the server is down.
CREATE TABLE heartbeat (uptime INTEGER NOT NULL);
INSERT INTO heartbeat VALUES (0);

CREATE TABLE games (
    number   INTEGER PRIMARY KEY,
    id       TEXT NOT NULL UNIQUE,
    game     TEXT NOT NULL,
    player0  TEXT NOT NULL,
    player1  TEXT NOT NULL,
    moves    BLOB NOT NULL, -- See packing.go.
    winner   INTEGER,
    reason   TEXT NOT NULL,
    public   BOOLEAN NOT NULL,
    ended_at INTEGER NOT NULL
);
CREATE INDEX games_by_player0 ON games (player0, ended_at);
CREATE INDEX games_by_player1 ON games (player1, ended_at);

-- A room that needs little besides its last game is here instead of in rooms, until it is played in again.
CREATE TABLE finished_rooms (
    last_game    INTEGER PRIMARY KEY,
    watch_id     TEXT NOT NULL UNIQUE,
    invite       TEXT NOT NULL UNIQUE,
    seq          INTEGER NOT NULL,
    rev          INTEGER NOT NULL,
    played       INTEGER NOT NULL,
    half_points0 INTEGER NOT NULL,
    half_points1 INTEGER NOT NULL,
    maker        INTEGER NOT NULL,
    moved        INTEGER NOT NULL,
    left0        INTEGER NOT NULL,
    left1        INTEGER NOT NULL,
    initial      INTEGER NOT NULL,
    increment    INTEGER NOT NULL,
    settings     TEXT NOT NULL
);

CREATE VIEW invites AS
    SELECT id, watch_id FROM rooms UNION ALL SELECT invite, watch_id FROM finished_rooms;

CREATE TABLE chat (
    id        INTEGER PRIMARY KEY AUTOINCREMENT,
    room      TEXT NOT NULL,
    player    TEXT NOT NULL,
    text      TEXT NOT NULL,
    phrase    TEXT NOT NULL,
    spectator BOOLEAN NOT NULL,
    said_at   INTEGER NOT NULL
);
CREATE INDEX chat_by_room ON chat (room, id);

CREATE TABLE codes (
    code       TEXT PRIMARY KEY,
    invite     TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX codes_by_invite ON codes (invite);

-- Reviews are found by their moves, so an imported game's is kept too.
CREATE TABLE reviews (
    game     TEXT NOT NULL,
    moves    TEXT NOT NULL,
    verdicts BLOB NOT NULL,
    made_at  INTEGER NOT NULL,
    UNIQUE (game, moves)
);

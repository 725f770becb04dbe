-- +goose Up
-- variant is the id of a game's rules when it had a handicap, and opening counts the first moves that were given.
ALTER TABLE games ADD COLUMN variant TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN opening INTEGER NOT NULL DEFAULT 0;

-- Names that look alike have the same name_key.
ALTER TABLE players ADD COLUMN name_key TEXT NOT NULL DEFAULT '';
CREATE INDEX players_by_name ON players (name_key);

-- A player who has claimed a name. password is an argon2id hash.
CREATE TABLE accounts (
    player     TEXT PRIMARY KEY,
    name_key   TEXT NOT NULL UNIQUE,
    password   TEXT NOT NULL,
    recovery   BLOB NOT NULL,
    claimed_at INTEGER NOT NULL
) WITHOUT ROWID;

-- Players as others see them. A guest whose name looks like a claimed one carries a tag, which no claimed name can.
CREATE VIEW people AS
SELECT id, CASE WHEN player != id THEN name || ' #' || substr(id, 1, 4) ELSE name END AS name, bot,
       coalesce(player = id, FALSE) AS claimed, players.name_key
FROM players LEFT JOIN accounts ON accounts.name_key = players.name_key;

-- A token from the host's handover can set a new password without the old one, until resets_until.
ALTER TABLE tokens ADD COLUMN device TEXT NOT NULL DEFAULT '';
ALTER TABLE tokens ADD COLUMN made_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tokens ADD COLUMN resets_until INTEGER NOT NULL DEFAULT 0;
ALTER TABLE handovers ADD COLUMN by_host BOOLEAN NOT NULL DEFAULT FALSE;

CREATE TABLE ratings (
    player        TEXT NOT NULL,
    game          TEXT NOT NULL,
    rating        DOUBLE PRECISION NOT NULL,
    deviation     DOUBLE PRECISION NOT NULL,
    volatility    DOUBLE PRECISION NOT NULL,
    games         INTEGER NOT NULL,
    played_at     INTEGER NOT NULL,
    settled_until INTEGER NOT NULL,
    PRIMARY KEY (player, game)
) WITHOUT ROWID;
CREATE INDEX ratings_by_rank ON ratings (game, rating);

-- What each rated game did to each of its players. number counts the player's rated games of that kind.
CREATE TABLE rating_changes (
    player      TEXT NOT NULL,
    game        TEXT NOT NULL,
    number      INTEGER NOT NULL,
    game_id     TEXT NOT NULL,
    rating      INTEGER NOT NULL,
    gain        INTEGER NOT NULL,
    provisional BOOLEAN NOT NULL,
    played_at   INTEGER NOT NULL,
    PRIMARY KEY (player, game, number)
) WITHOUT ROWID;
CREATE INDEX rating_changes_by_game ON rating_changes (game_id);

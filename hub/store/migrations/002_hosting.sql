-- +goose Up
-- When a guest came or last had a room. It is NULL for good once there has been a move in a room of theirs.
ALTER TABLE players ADD COLUMN idle_since INTEGER;
CREATE INDEX idle_players ON players (idle_since) WHERE idle_since IS NOT NULL;

-- True until the room's first move, even if that is taken back.
ALTER TABLE rooms ADD COLUMN unplayed BOOLEAN NOT NULL DEFAULT FALSE;
CREATE INDEX unplayed_rooms ON rooms (active_at) WHERE unplayed;

CREATE INDEX chat_by_player ON chat (player);
CREATE INDEX chat_by_age ON chat (said_at);
CREATE INDEX codes_by_age ON codes (expires_at);
CREATE INDEX handovers_by_age ON handovers (expires_at);
CREATE INDEX reviews_by_age ON reviews (made_at);

CREATE TABLE bans (
    player    TEXT PRIMARY KEY,
    banned_at INTEGER NOT NULL
) WITHOUT ROWID;

-- What the host has decided for the whole server. The two blobs are empty unless it is private.
CREATE TABLE policy (
    chat_off  BOOLEAN NOT NULL,
    pass_salt BLOB,
    pass_hash BLOB
);
INSERT INTO policy (chat_off) VALUES (FALSE);

-- Times without _at are on the rooms' clock, which every node shares.

-- +goose Up
DROP TABLE journal;

-- A room's log: the number of its last event, and the events that its row does not include yet, a line of JSON each.
-- due is when any node should step in, because the flag should have fallen or the computer moved.
CREATE TABLE heads (
    watch_id TEXT PRIMARY KEY,
    seq      INTEGER NOT NULL,
    log      BLOB NOT NULL DEFAULT '',
    due      INTEGER
) WITH (fillfactor = 50);
CREATE INDEX heads_by_due ON heads (due) WHERE due IS NOT NULL;

-- beaten_at is by the database's own clock. site keeps apart the installations that share a bus.
ALTER TABLE heartbeat ADD COLUMN beaten_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE heartbeat ADD COLUMN site TEXT NOT NULL DEFAULT gen_random_uuid();

-- What a node has pinned or who seeks on it counts only while the node is seen.
CREATE TABLE nodes (
    id   TEXT PRIMARY KEY,
    seen INTEGER NOT NULL
);

CREATE TABLE pins (
    subject TEXT NOT NULL,
    node    TEXT NOT NULL,
    body    BLOB NOT NULL,
    PRIMARY KEY (subject, node)
);
CREATE INDEX pins_by_node ON pins (node);

CREATE TABLE seeks (
    player TEXT PRIMARY KEY,
    id     TEXT NOT NULL UNIQUE,
    node   TEXT NOT NULL,
    kind   TEXT NOT NULL,
    since  INTEGER NOT NULL,
    terms  BLOB NOT NULL
);
CREATE INDEX seeks_by_kind ON seeks (kind, since);

-- Every node reads every notice. Transactions commit out of order, so a reader's place is a snapshot, not an id.
CREATE TABLE notices (
    id      INTEGER PRIMARY KEY,
    xid     XID8 NOT NULL DEFAULT pg_current_xact_id(),
    posted  INTEGER NOT NULL,
    node    TEXT NOT NULL,
    subject TEXT NOT NULL,
    body    BLOB NOT NULL
);
CREATE INDEX notices_by_xid ON notices (xid);
CREATE INDEX notices_by_age ON notices (posted);

-- +goose Up
-- state holds player ids and no names. options are what each of its rooms is made with. rev counts the changes.
CREATE TABLE events (
    id        TEXT PRIMARY KEY,
    name      TEXT NOT NULL,
    options   TEXT NOT NULL,
    rev       INTEGER NOT NULL,
    active_at INTEGER NOT NULL,
    state     TEXT NOT NULL
);

-- Each entrant and organiser, with the name that they go by in this event.
CREATE TABLE event_people (
    event  TEXT NOT NULL,
    player TEXT NOT NULL,
    name   TEXT NOT NULL,
    PRIMARY KEY (event, player)
) WITHOUT ROWID;
CREATE INDEX event_people_by_player ON event_people (player);

-- +goose Up
-- variant is the id of a game's rules when it had a handicap, and opening counts the first moves that were given.
ALTER TABLE games ADD COLUMN variant TEXT NOT NULL DEFAULT '';
ALTER TABLE games ADD COLUMN opening INTEGER NOT NULL DEFAULT 0;

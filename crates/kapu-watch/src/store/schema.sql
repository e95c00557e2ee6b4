-- Version 1. Times are seconds since 1970, in UTC. Several things can happen in one second, so
-- `after_event` is the number of the last event before a row, or 0.

-- Every distinct robots.txt of any site, byte for byte.
CREATE TABLE files (
    sha256 TEXT PRIMARY KEY,
    body BLOB NOT NULL,
    is_cut INTEGER NOT NULL
) STRICT;

-- Which file a site served from when on. A site's versions count from 1.
CREATE TABLE versions (
    site TEXT NOT NULL,
    number INTEGER NOT NULL,
    time INTEGER NOT NULL,
    after_event INTEGER NOT NULL,
    sha256 TEXT NOT NULL REFERENCES files,
    PRIMARY KEY (site, number)
) STRICT, WITHOUT ROWID;

-- `record` is JSON: the accepted state, the open incidents, and what the next look needs.
CREATE TABLE sites (
    site TEXT PRIMARY KEY,
    looked_at INTEGER NOT NULL,
    record TEXT NOT NULL
) STRICT;

-- `agents` is a JSON list.
CREATE TABLE events (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    time INTEGER NOT NULL,
    site TEXT NOT NULL,
    kind TEXT NOT NULL,
    severity TEXT NOT NULL,
    message TEXT NOT NULL,
    incident TEXT NOT NULL,
    agents TEXT NOT NULL,
    url TEXT
) STRICT;

-- The incidents that were closed by hand.
CREATE TABLE acceptances (
    incident TEXT PRIMARY KEY,
    time INTEGER NOT NULL,
    after_event INTEGER NOT NULL,
    site TEXT NOT NULL,
    kind TEXT NOT NULL
) STRICT;

-- Where events go. `key` is a hash, and neither `name` nor `failure` holds a secret.
CREATE TABLE receivers (
    key TEXT PRIMARY KEY,
    name TEXT NOT NULL,
    failure TEXT
) STRICT;

-- The events that a receiver has yet to get.
CREATE TABLE outbox (
    receiver TEXT NOT NULL REFERENCES receivers ON DELETE CASCADE,
    event INTEGER NOT NULL REFERENCES events,
    PRIMARY KEY (receiver, event)
) STRICT, WITHOUT ROWID;

-- One row, once every site has been asked.
CREATE TABLE last_round (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    ended_at INTEGER NOT NULL
) STRICT;

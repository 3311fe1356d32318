-- Times are milliseconds since 1970. Codes are their digits, as text.

PRAGMA application_id = 0x4d4d4e44;

-- A game is its rules, its secret and its guesses. Feedback and outcome are derived.
CREATE TABLE games (
    id INTEGER PRIMARY KEY,
    server INTEGER,  -- NULL for a DM or a daily
    channel INTEGER,
    day INTEGER REFERENCES days,
    mode TEXT NOT NULL,
    length INTEGER NOT NULL,
    attempts INTEGER NOT NULL,
    secret TEXT NOT NULL,
    origin TEXT NOT NULL CHECK (origin IN ('drawn', 'set for all', 'set for friend')),
    ticket INTEGER,
    first_hint INTEGER,
    latest_hint INTEGER,
    started_at INTEGER NOT NULL,
    ended_at INTEGER,
    stopped_by_starter INTEGER NOT NULL DEFAULT 0,
    CHECK ((channel IS NULL) != (day IS NULL))
) STRICT;
CREATE INDEX games_by_channel ON games (channel) WHERE channel IS NOT NULL;
CREATE INDEX games_by_server ON games (server) WHERE server IS NOT NULL;
CREATE UNIQUE INDEX games_by_ticket ON games (ticket) WHERE ticket IS NOT NULL;

-- Seat 0 is the starter. In a game set for a friend, seat 1 is the friend.
CREATE TABLE seats (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    player INTEGER,
    name TEXT,
    wants_hint INTEGER NOT NULL,
    PRIMARY KEY (game, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_player ON seats (player);

CREATE TABLE guesses (
    game INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    code TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (game, round)
) STRICT, WITHOUT ROWID;

CREATE TABLE days (
    id INTEGER PRIMARY KEY,
    date TEXT NOT NULL,
    mode TEXT NOT NULL,
    secret TEXT NOT NULL,
    ends_at INTEGER NOT NULL
) STRICT;

CREATE TABLE dailies (
    player INTEGER NOT NULL,
    day INTEGER NOT NULL REFERENCES days,
    game INTEGER NOT NULL,
    guesses INTEGER,  -- NULL while open, 0 when lost
    shared INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (player, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX dailies_by_day ON dailies (day, guesses);
CREATE INDEX open_dailies ON dailies (day, game) WHERE guesses IS NULL;

-- Keyed hashes of players who began a daily and were then forgotten. Both go when the day ends.
CREATE TABLE day_keys (
    day INTEGER PRIMARY KEY REFERENCES days,
    key BLOB NOT NULL
) STRICT;
CREATE TABLE spent_dailies (
    day INTEGER NOT NULL REFERENCES day_keys ON DELETE CASCADE,
    hash BLOB NOT NULL,
    PRIMARY KEY (day, hash)
) STRICT, WITHOUT ROWID;

CREATE TABLE servers (
    id INTEGER PRIMARY KEY,
    left_at INTEGER
) STRICT;

-- Who has used the bot in which server, and under what name.
CREATE TABLE members (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX members_by_player ON members (player);

CREATE TABLE pings (
    lower_player INTEGER NOT NULL,
    higher_player INTEGER NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (lower_player, higher_player)
) STRICT, WITHOUT ROWID;

-- Running totals, kept up by the transaction that ends a game, so that no question reads history.
-- A scope is a server's id, 0 for DMs, or -1 for dailies.
CREATE TABLE tallies (
    scope INTEGER NOT NULL,
    player INTEGER NOT NULL,
    mode TEXT NOT NULL,
    credit TEXT NOT NULL CHECK (credit IN ('won', 'lost', 'unranked', 'cracked', 'held')),
    guesses INTEGER NOT NULL,  -- 0 unless won
    games INTEGER NOT NULL,
    PRIMARY KEY (scope, player, mode, credit, guesses)
) STRICT, WITHOUT ROWID;
CREATE INDEX tallies_by_player ON tallies (player);

CREATE TABLE standings (
    scope INTEGER NOT NULL,
    period TEXT NOT NULL,  -- 'all', '2027-01' or '2027-W04'
    player INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    PRIMARY KEY (scope, period, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX standings_by_player ON standings (player);

-- Format 2: a game becomes a match with boards, and the whole of its rules is stored.
-- Times are milliseconds since 1970. Codes are their digits, as text. Rules are in the form that `Rules` writes.

ALTER TABLE seats RENAME TO old_seats;
ALTER TABLE guesses RENAME TO old_guesses;
ALTER TABLE tallies RENAME TO old_tallies;
ALTER TABLE standings RENAME TO old_standings;

-- The modes as format 1 defined them.
CREATE TEMP TABLE presets (mode TEXT PRIMARY KEY, alphabet TEXT, length INTEGER, attempts INTEGER, letters TEXT);
INSERT INTO presets VALUES
    ('classic', 'd9', 4, 10, 'pg'), ('bulls', 'd10', 4, 10, 'bn'),
    ('codebreaker', 'd10', 5, 5, 'mg'), ('colors', 'c6', 4, 10, 'pa');

CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    format TEXT NOT NULL,
    rules TEXT NOT NULL,
    easier_rules INTEGER NOT NULL,
    server INTEGER,  -- NULL for a DM or a daily
    channel INTEGER,
    day INTEGER REFERENCES days,
    minutes INTEGER,  -- the length of a race
    common_secret TEXT,  -- the code that each player who joins gets
    given TEXT,  -- a puzzle's guesses, with spaces between them
    command INTEGER,  -- the command that offered it
    rematch_of INTEGER,
    started_at INTEGER NOT NULL,
    deadline INTEGER,
    live_message INTEGER,
    ended_at INTEGER,
    stopped_by INTEGER,  -- a seat
    unannounced INTEGER NOT NULL DEFAULT 0,  -- it is over, and its ending has still to be posted
    set_aside INTEGER NOT NULL DEFAULT 0,  -- it could not be replayed, and is never loaded again
    CHECK ((channel IS NULL) != (day IS NULL))
) STRICT;

CREATE TABLE seats (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    role TEXT NOT NULL,
    player INTEGER,  -- NULL once forgotten
    name TEXT,  -- NULL once forgotten, and for a friend who has not yet taken part
    wants_hint INTEGER NOT NULL,
    PRIMARY KEY (match_id, seat)
) STRICT, WITHOUT ROWID;

-- A board is its secret and its guesses. Feedback and outcome are derived.
CREATE TABLE boards (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    board INTEGER NOT NULL,
    owner INTEGER,  -- a seat, or NULL for the channel's board
    secret TEXT NOT NULL,
    opened_at INTEGER NOT NULL,
    first_hint INTEGER,
    latest_hint INTEGER,
    stopped INTEGER NOT NULL,
    told TEXT NOT NULL,  -- the facts that nudges gave, with spaces between them
    PRIMARY KEY (match_id, board)
) STRICT, WITHOUT ROWID;

CREATE TABLE guesses (
    match_id INTEGER NOT NULL REFERENCES matches ON DELETE CASCADE,
    board INTEGER NOT NULL,
    round INTEGER NOT NULL,
    seat INTEGER NOT NULL,
    code TEXT NOT NULL,
    at INTEGER NOT NULL,
    PRIMARY KEY (match_id, board, round)
) STRICT, WITHOUT ROWID;

-- Running totals, kept up by the transaction that ends a match, so that no question reads history.
-- A scope is a server's id, 0 for DMs, or -1 for dailies.
CREATE TABLE tallies (
    scope INTEGER NOT NULL,
    player INTEGER NOT NULL,
    mode TEXT NOT NULL,
    credit TEXT NOT NULL,
    guesses INTEGER NOT NULL,  -- 0 unless the credit is 'won'
    games INTEGER NOT NULL,
    PRIMARY KEY (scope, player, mode, credit, guesses)
) STRICT, WITHOUT ROWID;

-- Dailies count in every server, so a server that starts its tables afresh keeps its members' daily
-- standings of that moment as the kind 'dailies before reset', and subtracts them.
CREATE TABLE standings (
    scope INTEGER NOT NULL,
    kind TEXT NOT NULL,  -- 'games', 'contests' or 'dailies before reset'
    period TEXT NOT NULL,  -- 'all', '2027-01', '2027-W04' or '2027-01-25'
    mode TEXT NOT NULL,  -- '' for all modes together
    player INTEGER NOT NULL,
    played INTEGER NOT NULL,
    won INTEGER NOT NULL,
    guesses INTEGER NOT NULL,
    PRIMARY KEY (scope, kind, period, mode, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE ratings (
    server INTEGER NOT NULL,
    mode TEXT NOT NULL,  -- '' for all modes together
    player INTEGER NOT NULL,
    mean REAL NOT NULL,
    uncertainty REAL NOT NULL,
    PRIMARY KEY (server, mode, player)
) STRICT, WITHOUT ROWID;

CREATE TABLE duel_wins (
    server INTEGER NOT NULL,
    winner INTEGER NOT NULL,
    loser INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    PRIMARY KEY (server, winner, loser)
) STRICT, WITHOUT ROWID;

CREATE TABLE prefs (
    player INTEGER PRIMARY KEY,
    words INTEGER NOT NULL,
    language TEXT  -- NULL follows the player's Discord app
) STRICT;

-- A mode or a prefix that is NULL is the host's, and a language that is NULL follows the locale.
CREATE TABLE server_settings (
    server INTEGER PRIMARY KEY,
    mode TEXT,
    prefix TEXT,
    language TEXT,
    locale TEXT NOT NULL,
    bare INTEGER NOT NULL,
    recap_channel INTEGER,
    recap_done_up_to INTEGER,  -- a day
    recap_failed INTEGER NOT NULL
) STRICT;

CREATE TABLE server_channels (
    server INTEGER NOT NULL,
    channel INTEGER NOT NULL,
    PRIMARY KEY (server, channel)
) STRICT, WITHOUT ROWID;

CREATE TABLE bans (
    server INTEGER NOT NULL,
    player INTEGER NOT NULL,
    PRIMARY KEY (server, player)
) STRICT, WITHOUT ROWID;

-- The range of game ids that the next run of 2_copy.sql takes.
CREATE TEMP TABLE batch (first INTEGER, last INTEGER);

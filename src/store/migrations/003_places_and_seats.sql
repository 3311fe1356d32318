-- Format 3: who is watching a match, why it ended, and indexes that keep a move's work apart from the size of a server.

-- A group DM counts as a server of its own, whose id is that of its channel.
ALTER TABLE matches ADD COLUMN is_group_dm INTEGER NOT NULL DEFAULT 0;
ALTER TABLE matches ADD COLUMN parent_channel INTEGER;  -- of a thread, which is deleted with it
ALTER TABLE matches ADD COLUMN cause TEXT;  -- 'stopped', 'called off' or 'left'; NULL if it ran its course
ALTER TABLE matches ADD COLUMN options TEXT;  -- whatever else its format needs, in that format's own words
ALTER TABLE matches ADD COLUMN is_kept INTEGER NOT NULL DEFAULT 0;  -- its channel has missed news of it, and cannot be reached
-- While a party runs, `unannounced` is the round whose card has still to be posted, and `minutes` the length of its stage.
UPDATE matches SET cause = 'stopped' WHERE stopped_by IS NOT NULL;

ALTER TABLE seats ADD COLUMN is_open INTEGER NOT NULL DEFAULT 0;  -- its match is running in a channel, and can end
ALTER TABLE seats ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;
ALTER TABLE seats ADD COLUMN rating_change INTEGER;
UPDATE seats SET is_open = 1, has_left = player IS NULL WHERE match_id IN (
    SELECT id FROM matches WHERE ended_at IS NULL AND format IN ('shared', 'challenge', 'solo', 'race', 'duel')
);
-- Format 2 left a forgotten player's board running.
UPDATE boards SET stopped = 1 WHERE (match_id, owner) IN (SELECT match_id, seat FROM seats WHERE has_left);

-- A reset of a server's tables is applied to one member at a time. A member with fewer resets is still to come.
CREATE TABLE resets (
    server INTEGER PRIMARY KEY,
    number INTEGER NOT NULL,
    date TEXT NOT NULL
) STRICT;
ALTER TABLE members ADD COLUMN resets INTEGER NOT NULL DEFAULT 0;

-- Where the bot is not a member it hears of no removal, so such a place's data expires from its last use.
ALTER TABLE servers ADD COLUMN last_used_at INTEGER;

-- An empty locale is one that nobody chose. Format 2 took Discord's default for a choice.
UPDATE server_settings SET locale = '' WHERE locale = 'en';

-- They have a table of their own, since a player can take notes before they have a seat, or their daily a match.
CREATE TABLE symbol_notes (
    player INTEGER NOT NULL,
    board TEXT NOT NULL,  -- such as 'match 7' or 'daily 3'
    letters TEXT NOT NULL,  -- one for each symbol: unsure, out or in
    changed_at INTEGER NOT NULL,
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;

-- The latest card of the day's daily in each channel, which shows who has finished.
CREATE TABLE daily_cards (
    channel INTEGER PRIMARY KEY,
    server INTEGER NOT NULL,
    is_group_dm INTEGER NOT NULL,
    day INTEGER NOT NULL,
    message INTEGER NOT NULL
) STRICT;

CREATE TABLE invitations (
    sender INTEGER NOT NULL,
    friend INTEGER NOT NULL,
    pinged_at INTEGER,
    declined_at INTEGER,
    PRIMARY KEY (sender, friend)
) STRICT, WITHOUT ROWID;

-- How often two players have been rated against each other on one day.
CREATE TABLE meetings (
    date TEXT NOT NULL,
    server INTEGER NOT NULL,
    lower_player INTEGER NOT NULL,
    higher_player INTEGER NOT NULL,
    contests INTEGER NOT NULL,
    PRIMARY KEY (date, server, lower_player, higher_player)
) STRICT, WITHOUT ROWID;

CREATE INDEX channel_games ON matches (channel) WHERE format IN ('shared', 'challenge');
CREATE INDEX open_contests ON matches (channel)
    WHERE deadline IS NOT NULL AND ended_at IS NULL AND NOT set_aside AND format NOT GLOB 'solo*';
CREATE INDEX open_matches_by_clock_start ON matches (deadline - 60000 * coalesce(minutes, 1440))
    WHERE deadline IS NOT NULL AND ended_at IS NULL AND NOT set_aside;
DROP INDEX unannounced_matches;
CREATE INDEX unannounced_matches ON matches (id) WHERE unannounced AND NOT is_kept AND NOT set_aside;
CREATE INDEX kept_matches ON matches (channel) WHERE is_kept;
CREATE INDEX matches_by_parent_channel ON matches (parent_channel) WHERE parent_channel IS NOT NULL;
CREATE INDEX open_seats ON seats (player) WHERE is_open;
CREATE INDEX members_by_resets ON members (server, resets);
CREATE INDEX duel_wins_by_winner ON duel_wins (winner);
CREATE INDEX duel_wins_by_loser ON duel_wins (loser);
CREATE INDEX pings_by_higher_player ON pings (higher_player);
CREATE INDEX invitations_by_friend ON invitations (friend);
CREATE INDEX meetings_by_lower_player ON meetings (lower_player);
CREATE INDEX meetings_by_higher_player ON meetings (higher_player);
CREATE INDEX symbol_notes_by_age ON symbol_notes (changed_at);
CREATE INDEX daily_cards_by_server ON daily_cards (server);
